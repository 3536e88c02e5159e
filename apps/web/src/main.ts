import { firstRecord } from "./actions/deal.ts";
import { setUpPlayback } from "./actions/replay.ts";
import { Searches } from "./actions/search.ts";
import { followAddress, showAddress } from "./browser/address.ts";
import { setUpOffline } from "./browser/offline.ts";
import { setUpPicture } from "./browser/picture.ts";
import { followChanges } from "./browser/saved-changes.ts";
import { keepGame, migrateLastGame, savedRecord, unfinishedGames } from "./browser/saved-records.ts";
import { setUpTheme } from "./browser/theme.ts";
import { setUpButtons } from "./input/buttons.ts";
import { setUpCaseList } from "./input/case-list.ts";
import { setUpKeyboard } from "./input/keyboard.ts";
import { setUpOpening } from "./input/open-dialog.ts";
import { setUpSetupDialog } from "./input/setup-dialog.ts";
import { setUpSolving } from "./input/solve-form.ts";
import { setUpTiles } from "./input/tiles.ts";
import { Store } from "./model/store.ts";
import { followNotice } from "./view/notice.ts";
import { followScreen } from "./view/render.ts";

setUpTheme();
const casesFolder = document.querySelector<HTMLMetaElement>('meta[name="slidewise-cases"]')?.content;
migrateLastGame();
const lastId = unfinishedGames().at(-1);
const lastGame = lastId === undefined ? undefined : savedRecord(lastId);
const store = new Store({ record: lastGame ?? firstRecord(), mode: "play" }, lastGame && lastId);
const firstId = store.state.id;
const searches = new Searches(store);
const isLinked = showAddress(store);
const isBadLink = !isLinked && location.hash !== "";
if (casesFolder) await setUpCaseList(store, casesFolder, !isLinked && !isBadLink);
if (!lastGame && !isBadLink && store.state.id === firstId) keepGame(store.state);

// What stood in for the linked board was never on show.
store.update({ putAside: undefined });
followChanges(store);
followAddress(store, isBadLink ? store.state : undefined);
setUpPlayback(store);
setUpButtons(store, searches);
setUpSolving(store, searches);
setUpTiles(store);
setUpKeyboard(store);
setUpSetupDialog(store);
setUpOpening(store);
setUpPicture(store);
followScreen(store);
followNotice(store);
// What `slidewise view` serves changes from one start to the next, so no copy of it is kept.
if (!casesFolder) void setUpOffline(store);
