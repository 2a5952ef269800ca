// Written by `python -m tools.protocol`: edit the Structs. These types are global.

type ClientMessage =
  | { type: "visit"; code: string; token?: string | null; hidden?: boolean; key?: string; operator?: string }
  | { type: "host"; token?: string | null; names?: string[]; preset?: string; settings?: Record<string, boolean | number | string>; rules_name?: string; own_rules?: string[]; bots?: number | string[]; practice?: boolean; cup?: boolean; password?: string; operator?: string }
  | { type: "ping" }
  | { type: "hide"; on: boolean }
  | { type: "join"; name: string }
  | { type: "claim"; player: number | null }
  | { type: "add_player"; name: string }
  | { type: "leave"; player?: number | null }
  | { type: "rename"; player: number; name: string }
  | { type: "answer"; claim: number; yes: boolean }
  | { type: "start"; cup?: boolean }
  | { type: "move"; turn: number; move: string; last_look?: boolean }
  | { type: "pass_on" }
  | { type: "stand_in"; turn: number }
  | { type: "hint"; turn: number }
  | { type: "predict"; round: number; seat: number }
  | { type: "react"; reaction: "groan" | "smirk" | "sweat" | "take_it" }
  | { type: "face"; round: number; face: "calm" | "panic" | "smug" | null }
  | { type: "look"; player: number; look: number }
  | { type: "prefer"; alcohol_free: boolean }
  | { type: "rules"; preset?: string | null; settings?: Record<string, boolean | number | string>; rules_name?: string | null; own_rules?: string[] | null }
  | { type: "help"; player: number; extra_lives?: number | null; hints?: boolean | null }
  | { type: "add_bot"; bot?: string }
  | { type: "remove"; player: number; until_back?: boolean }
  | { type: "order"; players: number[] }
  | { type: "shuffle" }
  | { type: "pace"; pace: "brisk" | "normal" | "relaxed" }
  | { type: "lock"; on: boolean }
  | { type: "pause"; on: boolean }
  | { type: "mute"; on: boolean }
  | { type: "hand_over"; player: number }
  | { type: "split"; players?: number[]; host?: number | null; password?: string }
  | { type: "skip"; turn: number; to_result?: boolean }
  | { type: "play_out"; game: number; again?: boolean }
  | { type: "pass_over"; twist: string }
  | { type: "end" }
  | { type: "lobby" }
  | { type: "new_season"; season: number }
  | { type: "delete_table"; code: string }
  | { type: "name_owner"; player: number };

interface Update {
  address?: string;
  table?: TableView;
  tally?: TallyView;
  cup?: CupView | null;
  game?: GameView | null;
  reveal?: Reveal | null;
  ending?: Ending | null;
  facts?: Fact[];
  news?: News[];
  error?: Refusal;
  you?: You;
  access?: Access;
}

interface TableView {
  rules: Record<string, boolean | number | string>;
  preset: string | null;
  label_key: string | null;
  about_key: string | null;
  ranks: string[];
  powers: Record<string, Phrase[]>;
  differences: Phrase[];
  primer: Phrase[];
  phrases: Phrase[];
  sentences: string[];
  idle: string[];
  most_players: number;
  minutes: number | null;
  cancelled: number;
  code: string;
  host: number | null;
  players: PlayerView[];
  absent: Portrait[];
  rules_name: string;
  own_rules: string[];
  bots: string[];
  advice: ("drop_double_ace" | "two_circles")[];
  pace: "brisk" | "normal" | "relaxed";
  locked: boolean;
  paused: boolean;
  muted: boolean;
  practice: boolean;
  twin: string | null;
  split: number[];
  beats: Record<string, number>;
}

interface Phrase {
  key: string;
  blanks?: Record<string, string | number | Phrase | (string | number | Phrase)[]>;
}

interface PlayerView {
  id: number;
  name: string;
  look: number;
  bot?: string;
  away?: boolean;
  gone?: boolean;
  extra_lives?: number;
  hints?: boolean;
}

interface Portrait {
  id: number;
  name: string;
  look: number;
}

interface TallyView {
  season: number;
  evening: number;
  games: number;
  carried: number;
  players: StandingView[];
}

interface StandingView {
  id: number;
  name: string;
  look: number;
  games: number;
  wins: number;
  chips: number;
  losses: number;
  predicted: number;
  cups: number;
}

interface CupView {
  games: number;
  played: number;
  players: Portrait[];
  points: Record<number, number>;
  gained: Record<number, number>;
  twist: string | null;
  cuts: Record<number, string>[];
  finalists: number[];
  substitutes: Record<number, number>;
  has_callers: boolean;
  winners: number[];
  lasts: number;
  scene: number;
  next_in?: number | null;
}

interface GameView {
  number: number;
  round: number;
  players: number[];
  dealer: number;
  order: number[];
  lives: number[];
  losses: number[];
  face_up: string[];
  faces: string[];
  calls: Prediction[];
  pot: number;
  turn: number;
  phase: "reveal" | "tie" | "turn";
  seat: number | null;
  up_next: number | null;
  moves: Record<string, number | null>;
  wait: Wait | null;
  is_last_reveal?: boolean;
  looker?: number;
  extra_lives?: number[];
}

interface Prediction {
  player: number;
  seat: number;
}

interface Wait {
  opens: number;
  ends?: number;
  stand_in?: number;
  anyone?: number;
  last_look?: number;
}

interface Reveal {
  round: number;
  dealer: number;
  facts: Fact[];
  dealt: string[];
  hands: string[];
  lives: number[];
  drawn: string;
  losers: number[];
  beaten: number[];
  paths: ((number | null)[])[];
  bluffs: Bluff[];
  predictions: Prediction[];
  faces?: string[];
  comment?: Comment;
}

interface Fact {
  kind: string;
  seat?: number;
  other?: number;
  cards?: string;
  count?: number;
  seats?: number[];
  leaves?: Changes;
}

interface Changes {
  order?: number[];
  lives?: number[];
  losses?: number[];
  face_up?: string[];
  extras?: string[];
  origins?: (number | null)[];
  in_danger?: number[];
  losers?: number[];
  winners?: number[];
}

interface Bluff {
  seat: number;
  reaction: string;
  cards: string;
}

interface Comment {
  kind: string;
  seat?: number;
  other?: number;
  seats?: number[];
  card?: string;
  count?: number;
  is_rare?: boolean;
  wording?: number;
}

interface Ending {
  number: number;
  rounds: number;
  players: Portrait[];
  winners: number[];
  places: number[];
  stopped: boolean;
  lives: number[];
  losses: number[];
  payout: number[];
  carried: number;
  awards: Award[];
  pack?: string;
}

interface Award {
  kind: string;
  seats: number[];
  count: number;
}

interface News {
  kind: "borrowed_phone" | "hint" | "host" | "joined" | "left" | "new_phone" | "owner" | "reaction" | "removed" | "renamed" | "stand_in" | "stays";
  player?: number;
  name?: string;
  text?: string;
  phrase?: Phrase;
}

interface Refusal {
  code: string;
  text: string;
  phrase: Phrase;
  player?: number;
  moved_to?: string;
}

interface You {
  players: number[];
  seat?: number;
  held?: string[];
  last_look?: string[];
  prediction?: number;
  may_predict?: boolean;
  may_hint?: boolean;
  may_start?: boolean;
  may_play_out?: boolean;
  alcohol_free?: boolean;
  claim?: ClaimView;
  claims?: ClaimView[];
  removed?: boolean;
  moved_to?: string;
}

interface ClaimView {
  id: number;
  player: number;
  name: string;
  removed?: boolean;
  refused?: boolean;
  lender?: number;
  borrowers?: number[];
  asks_host?: boolean;
  judge?: number;
  is_own?: boolean;
}

interface Access {
  may: string[];
  key?: string;
  in_charge_of?: number[];
  sharing?: number[][];
  borrowers?: number[];
  unseated?: Portrait[];
}

interface Story {
  ending: Ending;
  rules: Record<string, boolean | number | string>;
  pot: number;
  reveals: Reveal[];
}

interface TableSummary {
  code: string;
  names: string[];
  games: number;
  last_played: number | null;
  is_playing: boolean;
  may: string[];
  owner: number | null;
  heirs: Portrait[];
}

interface TableHistory {
  seasons: SeasonView[];
  all_time: SeasonView;
  evenings: EveningRow[];
  earlier: string | null;
}

interface SeasonView {
  number: number;
  games: number;
  players: SeasonRow[];
}

interface SeasonRow {
  id: number;
  name: string;
  look: number;
  games: number;
  wins: number;
  cups: number;
  chips: number;
  losses: number;
  predicted: number;
  places: Record<number, number>;
  screwed: Record<number, number>;
}

interface EveningRow {
  number: number;
  season: number;
  games: number;
  began_at: number;
  ended_at: number;
}

interface Evening {
  number: number;
  games: PastGame[];
  earlier: string | null;
}

interface PastGame {
  ended_at: number;
  ending: Ending;
}

interface Report {
  seat: number;
  accuracy: number | null;
  cost: number;
  expected: number;
  lost: number;
  opening: Phrase[];
  worst: Decision | null;
  decisions: Decision[];
  skipped: number;
}

interface Decision {
  round: number;
  seat: number;
  hand: string;
  move: string;
  losses: Record<string, number>;
  best: string;
  cost: number;
  mistake: boolean;
  decisive: boolean;
  estimate: boolean;
  says: string;
  phrase: Phrase;
}

interface Puzzle {
  level: number;
  rules: Record<string, boolean | number | string>;
  seat: number;
  dealer: number;
  lives: number[];
  facts: Fact[];
  held: string[];
  moves: Record<string, number | null>;
  answer: string;
  losses: Record<string, number>;
  says: string;
  phrase: Phrase;
}

interface Interlude {
  rounds: Cue[][];
  tips: string[];
}

interface Cue {
  fact: Fact;
  hands: string[];
  is_dismayed?: boolean;
}

interface Catalogue {
  settings: SettingEntry[];
  groups: string[];
  presets: PresetEntry[];
  cards: Record<string, Phrase>;
}

interface SettingEntry {
  name: string;
  label: string;
  about: string;
  group: string;
  rare: boolean;
  drinks: boolean;
  standard_only?: boolean;
  min?: number;
  max?: number;
  values?: ValueEntry[];
}

interface ValueEntry {
  value: boolean | number | string;
  label: string;
  says: string;
  cards?: Record<string, Phrase>;
  in_own_pack?: boolean | number | string;
}

interface PresetEntry {
  name: string;
  label: string;
  about: string;
  best_with: [number, number];
  dry: PresetForm | null;
  drinking: PresetForm | null;
}

interface PresetForm {
  rules: Record<string, boolean | number | string>;
  label_key: string;
  about_key: string;
}

interface Sheet {
  rules: Record<string, boolean | number | string>;
  most_players: number;
  ranks: string[];
  powers: Record<string, Phrase[]>;
  primer: Phrase[];
  sections: Section[];
}

interface Section {
  title: Phrase;
  lines: Phrase[];
}
