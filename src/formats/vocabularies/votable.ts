import { addEntry, checkCells, Refusal } from '../limits';
import type { Grid } from './grid';
import { forEachElement } from './xml';

/** The tables of a VOTable file, in its text (TABLEDATA) form. */
export function readVoTable(xml: string): Grid[] {
  const newGrid = (): Grid => ({ format: 'VOTable', columns: [], rows: [], problems: [] });
  const grids: Grid[] = [];
  let grid = newGrid();
  let cells: string[] = [];
  let cellCount = 0;
  forEachElement(xml, ({ path, attributes, text, line }) => {
    switch (path.at(-1)!) {
      case 'FIELD':
        addEntry(grid.columns, {
          name: attributes.name ?? attributes.ID ?? '',
          unit: attributes.unit,
        });
        break;
      case 'TD':
        checkCells(++cellCount);
        cells.push(text);
        break;
      case 'TR':
        addEntry(grid.rows, { line, cells });
        cells = [];
        break;
      case 'TABLE':
        addEntry(grids, grid);
        grid = newGrid();
        break;
      case 'STREAM':
        throw new Refusal(
          'is a binary VOTable. Download it as plain VOTable (TABLEDATA) or as CSV.',
        );
    }
  });
  return grids;
}
