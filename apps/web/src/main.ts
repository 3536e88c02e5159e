import { App } from "./model/app.ts";
import { setUpAddress } from "./ui/address.ts";
import { setUpCasePicker } from "./ui/case-picker.ts";
import { setUpControls } from "./ui/controls.ts";
import { setUpCopyButtons } from "./ui/copy-buttons.ts";
import { setUpKeyboard } from "./ui/keyboard.ts";
import { setUpOpening } from "./ui/open-dialog.ts";
import { setUpRendering } from "./ui/render.ts";
import { seedCase, setUpSeedPicker } from "./ui/seed-picker.ts";
import { setUpSolveForm, submitSolveForm } from "./ui/solve-form.ts";
import { setUpTheme } from "./ui/theme.ts";

/** A board of middling size, which shows more than the 2x3 sample does. */
const FIRST_SEED = 8;

const linked = location.hash !== "";
const casesFolder = document.querySelector<HTMLMetaElement>('meta[name="slidewise-cases"]')?.content;
const app = new App(seedCase(FIRST_SEED));

setUpTheme();
setUpControls(app);
setUpKeyboard(app);
setUpOpening(app);
setUpCopyButtons(app);
setUpSolveForm(app);
setUpSeedPicker(app, linked || casesFolder ? undefined : FIRST_SEED);
setUpAddress(app);
if (casesFolder) await setUpCasePicker(app, casesFolder, !linked);
else if (!linked) submitSolveForm();
setUpRendering(app);
