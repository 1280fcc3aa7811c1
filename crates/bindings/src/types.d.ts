/** Starts a mission. With no set-up it has three ships a side and 60 minutes. `nowMs` defaults to `Date.now()`. */
export function createMission(setup?: MissionSetup, nowMs?: number): SavedGame<"mission">;
/** Starts an evening of councils. */
export function createCouncil(setup: CouncilSetup, nowMs?: number): SavedGame<"council">;
/** A saved game's state at a time. */
export function replay<K extends Kind>(savedGame: SavedGame<K>, nowMs?: number): States[K];
/** Judges an action. A refusal is a result, not an exception, and the game that was passed in never changes. */
export function act<K extends Kind>(savedGame: SavedGame<K>, action: Actions[K] | Control, nowMs?: number): Acted<K>;
/** Scores a mission's final position. */
export function scoreMission(position: Position): Score;
/** Reads a fleet list in any accepted format, or a share link, and checks it. It throws on what is no fleet. */
export function checkFleet(text: string): FleetReport;

export type Kind = "mission" | "council";
export interface States {
  mission: MissionState;
  council: CouncilState;
}
export interface Actions {
  mission: MissionAction;
  council: CouncilAction;
}

/** Plain JSON, which the app can import. Read it through `replay`. */
export interface SavedGame<K extends Kind = Kind> {
  format: "chaos-companion";
  version: number;
  kind: K;
  id: string;
  createdAt: number;
  setup: unknown;
  log: unknown[];
}

export type Acted<K extends Kind> = { ok: true; game: SavedGame<K> } | { ok: false; refusal: Refusal };
export interface Refusal {
  code: string;
  message: string;
}
export type Control = { type: "undo" | "redo" | "pause" | "resume" } | { type: "addTime"; ms: number };

export interface GameState {
  finished: boolean;
  clock: { leftMs: number; lengthMs: number; paused: boolean } | null;
  /** What undo would take back. */
  undo: string | null;
  redo: string | null;
  log: string[];
}

export type Side = 0 | 1;
export interface ShipId {
  side: Side;
  ship: number;
}
export interface Ship {
  name?: string;
  /** 0 to 4. */
  tokens?: number;
  /** Captain Skill, 0 to 20. */
  skill?: number | null;
  /** SP, with all its cards. */
  cost?: number | null;
  destroyed?: boolean;
}
export interface Fleet {
  name?: string;
  ships: Ship[];
  /** The SP of a resource that is assigned to no card. */
  resource?: number | null;
  /** Replaces the sum of the surviving SP. */
  survivingSp?: number | null;
}
export interface MissionSettings {
  /** Null is no time limit. */
  minutes: number | null;
  fleetPointBase: number;
  destroyedTokensCount: boolean;
  tieAtZero: boolean;
}
export interface Position {
  sides: [Fleet, Fleet];
  initiative?: Side | null;
  /** Each side's count of Battle Stations. */
  rollOff?: [number, number] | null;
  settings?: Partial<MissionSettings>;
}
export type MissionSetup = Partial<Position>;

export type Need = ({ type: "skill" | "cost" } & ShipId) | { type: "initiative" | "rollOff" };
export interface Score {
  winner: Side | null;
  objective: 1 | 2 | 3 | 4;
  tieBreak: "skill" | "initiative" | "rollOff" | null;
  fleetPoints: [number | null, number | null];
  needs: Need[];
  reason: string;
}

export interface MissionState extends GameState {
  kind: "mission";
  sides: [FleetState, FleetState];
  initiative: Side | null;
  rollOff: [number, number] | null;
  settings: MissionSettings;
  round: number;
  board: { id: number; name: string; side: Side; from: string; tokens: number }[];
  tokensInUse: number;
  ending: "fourTokens" | "elimination" | "time" | null;
  /** The result, or before the end the score if time were called now. */
  score: Score;
}
export type FleetState = Required<Omit<Fleet, "ships">> & { ships: Required<Ship>[] };

export type MissionAction =
  | { type: "endRound" | "finish" | "confirmSkills" }
  | ({ type: "pass"; anomaly: number } & ShipId)
  | ({ type: "destroy" | "restore" | "takeBack" | "removeShip" } & ShipId)
  | ({ type: "dropToken" | "nameShip"; name: string } & ShipId)
  | ({ type: "setSkill"; skill: number | null } & ShipId)
  | ({ type: "setCost"; cost: number | null } & ShipId)
  | { type: "removeToken"; id: number }
  | { type: "namePlayer"; side: Side; name: string }
  | { type: "addShip"; side: Side }
  | { type: "setFleet"; side: Side; fleet: Fleet }
  | { type: "setResource" | "setSurvivingSp"; side: Side; sp: number | null }
  | { type: "setInitiative"; side: Side | null }
  | { type: "setSettings"; settings: Partial<MissionSettings> }
  | { type: "rollOff"; stations: [number, number] };

/** A number that the list does not give is null. */
export interface FleetReport {
  /** Warnings do not change it. */
  verdict: "legal" | "illegal" | "ask";
  /** The SP of all ships and resources. */
  total: number | null;
  statedTotal: number | null;
  ships: ShipReport[];
  /** The gravest first. */
  findings: Finding[];
  source: "utopia" | "spaceDock" | "spaceDockFile" | "typed";
  title: string;
  /** The lines that were read as no card. */
  unread: string[];
}
export interface ShipReport {
  /** Twins are numbered. */
  name: string;
  /** With all its cards. */
  cost: number | null;
  skill: number | null;
  /** Why `skill` is missing, or lacks an admiral's bonus. */
  skillQuestion: "captain" | "drones" | "admiralBonus" | null;
  cards: string[];
}
export interface Finding {
  level: "illegal" | "ask" | "warning";
  /** A model-labelled finding is no official ruling. */
  basis: "printed" | "modelLabelled" | "tournament" | "organiser" | "list";
  code: string;
  /** Empty when the finding is about no one ship. */
  ship: string;
  /** Empty when the finding is about the whole fleet. */
  card: string;
  reason: string;
}

export type Sector = "forge" | "accord" | "conflict" | "veil";
export type Reward = "momentum" | "influence";
export type Paid = "order" | "material" | "influence" | "luxury" | "favor" | "provision" | "momentum" | "clue";
export type Source = Paid | "position" | "card" | "specialCard";
export interface CouncilSettings {
  dropOverflow: boolean;
  accordBanFromNow: boolean;
}
export interface CouncilSetup {
  /** 2 to 8 names, in turn order. */
  houses?: string[];
  threshold: number;
  chaos?: number;
  settings?: Partial<CouncilSettings>;
}
export interface Council {
  sector: Sector | null;
  pledges: { id: number; house: number; source: Source; points: number; late: boolean; note: string }[];
  /** By House. */
  points: number[];
  rewards: (Reward | null)[];
  queued: number;
  closed: boolean;
}
export interface Outlook {
  total: number;
  threshold: number;
  needed: number;
  contained: boolean;
  outOfReach: boolean;
  hangsOn: number[];
}
export interface Effect {
  /** The number of the council that caused it, from 1. */
  council: number;
  sector: Sector;
  title: string;
  rule: string;
  ends: string;
  inForce: boolean;
  isBreach: boolean;
}
export interface CouncilState extends GameState {
  kind: "council";
  houses: string[];
  threshold: number | null;
  settings: CouncilSettings;
  chaos: number;
  council: Council | null;
  outlook: Outlook | null;
  effects: Effect[];
  past: { contained: boolean; threshold: number; council: Council }[];
}

export type CouncilAction =
  | { type: "destroySite" | "close" | "reopen" | "resolve" | "endCycle" | "productionStep" | "addHouse" | "finish" }
  | { type: "addChaos" | "removeChaos"; amount: number }
  | { type: "readCompass"; sector: Sector }
  | { type: "pledge"; house: number; source: Source; points?: number; late?: boolean }
  | { type: "removePledge"; id: number }
  | { type: "notePledge"; id: number; note: string }
  | { type: "chooseReward"; house: number; reward: Reward }
  | { type: "skipPick"; house: number; on: boolean }
  | { type: "betweenCycles"; on: boolean }
  | { type: "beginTurn" | "removeHouse" | "moveHouseUp"; house: number }
  | { type: "breachCheck"; council: number; check: "seal" | "action"; passed: boolean }
  | { type: "nameHouse"; house: number; name: string }
  | { type: "setThreshold"; threshold: number }
  | { type: "setSettings"; settings: Partial<CouncilSettings> };
