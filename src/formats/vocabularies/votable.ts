import { UserError } from '../../base/errors';
import type { Grid } from './grid';
import { forEachElement } from './xml';

/** The tables of a VOTable file, in its text (TABLEDATA) form. */
export function readVoTable(name: string, xml: string): Grid[] {
  const newGrid = (): Grid => ({ format: 'VOTable', columns: [], rows: [], problems: [] });
  const grids: Grid[] = [];
  let grid = newGrid();
  let cells: string[] = [];
  forEachElement(name, xml, ({ path, attributes, text, line }) => {
    switch (path.at(-1)!) {
      case 'FIELD':
        grid.columns.push({ name: attributes.name ?? attributes.ID ?? '', unit: attributes.unit });
        break;
      case 'TD':
        cells.push(text);
        break;
      case 'TR':
        grid.rows.push({ line, cells });
        cells = [];
        break;
      case 'TABLE':
        grids.push(grid);
        grid = newGrid();
        break;
      case 'STREAM':
        throw new UserError(
          `${name} is a binary VOTable. Download it as plain VOTable (TABLEDATA) or as CSV.`,
        );
    }
  });
  return grids;
}
