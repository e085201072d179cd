import { ICONS } from '../icons.ts';

export const SHEET_ICONS = {
  ...ICONS,
  previous: 'm14 6-6 6 6 6',
  next: 'm10 6 6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  judge: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.6M12 16.5v.1',
  games: 'M10 6h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2M4 16V5a2 2 0 0 1 2-2h8',
  statistics: 'M5 20v-7M12 20V4M19 20V9',
  help: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  install: 'M12 3v12M8 11l4 4 4-4M5 16v4h14v-4',
  data: 'M3 5h18v4H3zM5 9v11h14V9M10 13h4',
  about: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.1',
  restart: 'M5 12a7 7 0 1 0 2.5-5.4L4 9M4 4v5h5',
  end: 'M6 21V4h12l-3 4 3 4H6',
  open: 'M9 4 7 20M17 4l-2 16M5 9h15M4 15h15',
};
