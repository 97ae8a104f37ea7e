import { append } from '../../base/collections';
import { keyOf } from '../spelling';

export interface Nickname {
  text: string;
  /** One cluster, or the two of a pair. */
  ids: string[];
  /** It also names a star, a nebula or something else, so text must be about a cluster. */
  shared: boolean;
}

/**
 * Each is "id: nicknames". A leading * marks the name that the cluster usually goes by, and a
 * leading ? a nickname that it shares with something else.
 */
const TABLE = `
  Melotte 22: *Pleiades, M45, ?Seven Sisters, Collinder 42
  Melotte 25: *Hyades, Collinder 50, Caldwell 41
  Melotte 20: *Alpha Persei cluster, ?Alpha Persei, ?Alpha Per, Collinder 39
  Melotte 111: *Coma Berenices cluster, ?Coma Berenices, ?Coma Ber, Coma star cluster, Coma open cluster, Collinder 256
  NGC 2632: *Praesepe, M44, Beehive cluster, ?Beehive, Melotte 88
  NGC 2682: *M67, Melotte 94
  NGC 869: h Persei, h Per
  NGC 884: Chi Persei, Chi Per
  NGC 869 + NGC 884: h and chi Persei, h and chi Per, h & chi Persei, h & chi Per, h + chi Persei, h + chi Per, Perseus Double Cluster, Double Cluster in Perseus, ?Double Cluster
  NGC 1976: *Orion Nebula Cluster, ONC, Trapezium cluster, Orion Trapezium, ?Trapezium, ?M42
  Sigma Orionis: *Sigma Orionis cluster, ?Sigma Orionis, ?Sigma Ori
  Collinder 69: Lambda Orionis cluster, ?Lambda Orionis, ?Lambda Ori
  Mamajek 1: *Eta Chamaeleontis cluster, ?Eta Chamaeleontis, ?Eta Cha
  Feigelson 1: Epsilon Chamaeleontis cluster, ?Epsilon Chamaeleontis, ?Epsilon Cha
  Pozzo 1: Gamma Velorum cluster, Gamma Vel cluster, Gamma2 Velorum cluster, Gamma2 Vel cluster
  Briceno 1: 25 Orionis cluster, ?25 Orionis, ?25 Ori
  Arches: *Arches cluster, ?Arches
  Quintuplet: *Quintuplet cluster, ?Quintuplet
  Blanco 1: Zeta Sculptoris cluster
  Stephenson 1: Delta Lyrae cluster
  Stephenson 2: RSGC2
  Westerlund 1: Westerlund I
  Westerlund 2: Westerlund II
  Trumpler 37: ?IC 1396
  IC 1805: Melotte 15
  IC 2391: Omicron Velorum cluster
  IC 2602: Southern Pleiades, Theta Carinae cluster
  IC 4725: *M25
  NGC 457: Owl cluster
  NGC 581: *M103
  NGC 1039: *M34
  NGC 1912: *M38
  NGC 1960: *M36
  NGC 2099: *M37
  NGC 2168: *M35
  NGC 2244: Rosette cluster
  NGC 2264: Christmas Tree cluster
  NGC 2287: *M41
  NGC 2323: *M50
  NGC 2362: Tau Canis Majoris cluster
  NGC 2422: *M47
  NGC 2437: *M46
  NGC 2447: *M93
  NGC 2516: Southern Beehive
  NGC 2548: *M48
  NGC 3532: Wishing Well cluster
  NGC 4755: Jewel Box, Kappa Crucis cluster
  NGC 6405: *M6, Butterfly cluster
  NGC 6475: *M7, Ptolemy cluster, Ptolemy's cluster
  NGC 6494: *M23
  NGC 6514: ?M20
  NGC 6530: ?M8
  NGC 6531: *M21
  NGC 6611: ?M16
  NGC 6613: *M18
  NGC 6618: ?M17
  NGC 6694: *M26
  NGC 6705: *M11, Wild Duck cluster
  NGC 6913: *M29
  NGC 7092: *M39
  NGC 7654: *M52
`;

export const NICKNAMES: Nickname[] = [];
const usualNames = new Map<string, string>();
const byCluster = new Map<string, string[]>();

for (const line of TABLE.trim().split(/\n\s*/)) {
  const [clusters = '', names = ''] = line.split(': ');
  const ids = clusters.split(' + ');
  for (const marked of names.split(', ')) {
    const text = marked.replace(/^[*?]/, '');
    NICKNAMES.push({ text, ids, shared: marked.startsWith('?') });
    if (marked.startsWith('*')) usualNames.set(clusters, text);
    append(byCluster, clusters, text);
  }
}

const byKey = new Map(NICKNAMES.map((nickname) => [keyOf(nickname.text), nickname]));

export function nicknameOf(text: string): Nickname | undefined {
  const key = keyOf(text)
    .replace(/^messier/, 'm')
    .replace(/^the(?!ta)/, '');
  return byKey.get(key) ?? byKey.get(key.replace(/(?:open|star)?cluster$/, ''));
}

/** The ids of the clusters that go by this name, whichever catalogue is loaded. */
export function clustersNicknamed(text: string): string[] {
  return nicknameOf(text)?.ids ?? [];
}

export function nicknamesOf(id: string): string[] {
  return byCluster.get(id) ?? [];
}

export function usualName(id: string): string {
  return usualNames.get(id) ?? id;
}
