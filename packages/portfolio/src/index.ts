export { type Member, portfolio, type Turn } from "./portfolio.ts";
