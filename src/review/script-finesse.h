/* A Jstris game is judged under the guideline's rules, which spawn a row higher and have more kicks
 * for a half turn. Its presses count only against a path that Jstris has too. */
#pragma once

#include "rules/position.h"

/* Whether the shortest path to the placement, if there is one, works in a scripted game. */
bool mino_script_allows_path (const MinoPosition *position, MinoPlacement placement);
