export { portfolio } from "./portfolio.ts";
export { type Answer, type Failure, type Improvement, SearchRecord, type Status, type Turn } from "./record.ts";
export { type Member, type SharedContext, takeTurns } from "./take-turns.ts";
