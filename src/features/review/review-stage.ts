import { Game } from '../../engine/game.ts';
import { isWon } from '../../engine/position.ts';
import type { Route, Stage } from '../../play/navigation/routes.ts';
import type { Unplayed } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import type { SolverClient } from '../../solver/client/solver-client.ts';
import type { StageChoice } from '../../ui/kit/stage-choices.ts';
import { gameTitle } from '../../words/games.ts';
import { t } from '../../words/language.ts';
import type { Assistance } from '../coach/index.ts';
import type { Appraisals } from './appraisals.ts';
import { Findings } from './findings.ts';
import type { Practice } from './practice.ts';
import { ReviewBar } from './review-bar.ts';
import { ReviewHeading } from './review-heading.ts';
import { Review } from './review.ts';
import { type UnplayedNeeds, unplayedOn } from './unplayed.ts';

interface Coach {
  readonly appraisals: Appraisals;
  readonly assistance: Assistance;
  readonly practice: Practice;
  readonly solver: SolverClient;
}

/** Puts a review on the table, between bars of its own. */
export class ReviewStage implements Stage {
  readonly heading: Element;
  readonly controls: Element;
  readonly review: Review;
  #unplayed: readonly Unplayed[] = [];

  constructor(
    private readonly needs: UnplayedNeeds & Needs<'games' | 'navigation'>,
    private readonly coach: Coach,
    private readonly route: Route<'review'>,
  ) {
    // A game in progress may be played on in another tab meanwhile.
    const game = Game.replay(route.game.record);
    this.review = new Review(
      game,
      new Findings(game, coach.solver, coach.appraisals),
      route.shared,
      route.at,
    );
    if (route.isSolved) this.review.showAnswer();
    const title = route.shared ? (): string => gameTitle(game, route.by) : undefined;
    this.heading = new ReviewHeading(this.review, needs.navigation, title);
    this.controls = new ReviewBar(this.review, () => this.#choices);
    if (route.agreed) this.#open();
    else void this.#askOrOpen();
  }

  get scene(): Stage['scene'] {
    const { timeline, index } = this.review;
    return { rules: this.route.game.rules, position: timeline.positions[index] };
  }

  get marks(): Stage['marks'] {
    const { gate, timeline, index, mistake, hidesAnswer } = this.review;
    const move = gate === 'open' && timeline.moveAt(index);
    const { branch } = timeline;
    if (!move) return [];
    if (!mistake) return [{ kind: !branch ? 'played' : branch.isSequel ? 'lost' : 'kept', move }];
    if (hidesAnswer) return [{ kind: 'lost', move }];
    return [
      { kind: 'lost', move },
      { kind: 'kept', move: mistake.line[0] },
    ];
  }

  step(moves: number): void {
    this.review.seek(this.review.index + moves);
  }

  close(): void {
    this.review.close();
  }

  get #choices(): StageChoice[] {
    const { coach, route } = this;
    const review = this.review;
    const { gate, timeline, index, mistake, subject: puzzle, findings } = review;
    if (gate === 'asking')
      return [
        { label: t`Not now`, run: () => this.needs.navigation.back() },
        ...this.#unplayed.slice(0, 1).map(({ play }) => ({ label: t`Play it first`, run: play })),
        { label: route.shared ? t`Watch anyway` : t`Review anyway`, run: () => this.#open() },
      ];
    const tryIt = puzzle
      ? { label: t`Try it again`, run: () => coach.practice.setPuzzle(route, puzzle) }
      : !isWon(timeline.positions[index]) && {
          label: t`Try from here`,
          run: () => coach.practice.begin(route, timeline.upTo(index)),
        };
    const otherWay =
      puzzle &&
      (timeline.branch?.isSequel
        ? { label: t`Better move`, run: () => review.showBetter(puzzle) }
        : { label: t`Watch both`, run: () => review.showBoth(puzzle) });
    if (timeline.branch)
      return [{ label: t`Back to the game`, run: () => review.showPlayed() }, tryIt, otherWay].filter(
        (choice) => !!choice,
      );
    const { largest, win, hasFailed } = findings;
    const next = largest.at(mistake ? largest.indexOf(mistake) + 1 : 0);
    // Its place is kept while a win is sought, so that no button moves from under a thumb when one is found.
    const mayWin = findings.appraisal && !hasFailed && route.game.status !== 'won';
    const watch =
      findings.slip && !win
        ? { label: t`No win found` }
        : { label: t`Watch a win`, unavailable: !win, run: (): void => review.showWin() };
    return [
      hasFailed && { label: t`Ask again`, run: () => review.find() },
      mistake && (review.hidesAnswer ? { label: t`Show answer`, run: () => review.showAnswer() } : otherWay),
      tryIt,
      next && { label: mistake ? t`Next mistake` : t`Worst mistake`, run: () => review.seek(next.step) },
      mayWin && !(mistake && next) && watch,
    ].filter((choice) => !!choice);
  }

  async #askOrOpen(): Promise<void> {
    const { rules, deal } = this.route.game;
    const [underWay, unplayed] = await Promise.all([
      this.needs.games.unfinished(`${rules.id} ${deal}`).catch(unlessStorage),
      this.route.shared ? unplayedOn(deal, this.needs) : [],
    ]);
    if (this.needs.navigation.stage !== this) return;
    this.#unplayed = unplayed;
    if (unplayed.length > 0) this.review.ask(unplayed[0].title);
    else if (underWay?.some(({ details }) => !details.assisted)) this.review.ask();
    else this.#open();
  }

  #open(): void {
    for (const { game } of [this.route, ...this.#unplayed]) this.coach.assistance.noteShown(game);
    this.review.open();
  }
}
