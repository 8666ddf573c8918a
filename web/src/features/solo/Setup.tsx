export { Ladder as Setup } from "../ladder/Ladder";
