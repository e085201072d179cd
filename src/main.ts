import { openFirstGame } from './play/dealing/resume.ts';
import { createPlay } from './play/play.ts';
import { showTable } from './shell/show-table.ts';
import { afterTakeOff } from './ui/drawing.ts';
import './ui/theme/page.css';

const play = createPlay(afterTakeOff);
play.store.watch('erased', () => location.reload());
void openFirstGame(play, new URL(location.href)).then(() => showTable(play));
