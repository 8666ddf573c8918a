// Builds the sheet of Bulwark's units that `make pictures` photographs.

import { fonts } from "./fonts.mjs";

export default { base: "./", plugins: [fonts("licences.md")] };
