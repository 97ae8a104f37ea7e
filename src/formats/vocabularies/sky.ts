export type Vector = readonly [x: number, y: number, z: number];

const DEGREE = Math.PI / 180;

/** The Galactic axes in ICRS coordinates (Hipparcos catalogue, volume 1, equation 1.5.11). */
const GALACTIC_AXES: readonly Vector[] = [
  [-0.0548755604, -0.8734370902, -0.4838350155],
  [0.4941094279, -0.44482963, 0.7469822445],
  [-0.867666149, -0.1980763734, 0.4559837762],
];

/** The unit vector towards a longitude and a latitude, both in degrees. */
export function directionOf(longitude: number, latitude: number): Vector {
  const across = Math.cos(latitude * DEGREE);
  return [
    across * Math.cos(longitude * DEGREE),
    across * Math.sin(longitude * DEGREE),
    Math.sin(latitude * DEGREE),
  ];
}

export function anglesOf([x, y, z]: Vector): [longitude: number, latitude: number] {
  return [(Math.atan2(y, x) / DEGREE + 360) % 360, Math.atan2(z, Math.hypot(x, y)) / DEGREE];
}

export function toGalactic(ra: number, dec: number): [longitude: number, latitude: number] {
  const [x, y, z] = directionOf(ra, dec);
  const along = (axis: number) => {
    const [i, j, k] = GALACTIC_AXES[axis]!;
    return i * x + j * y + k * z;
  };
  return anglesOf([along(0), along(1), along(2)]);
}

export function toEquatorial(longitude: number, latitude: number): [ra: number, dec: number] {
  const direction = directionOf(longitude, latitude);
  const along = (axis: number) =>
    direction.reduce((sum, weight, i) => sum + weight * GALACTIC_AXES[i]![axis]!, 0);
  return anglesOf([along(0), along(1), along(2)]);
}
