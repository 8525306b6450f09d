/* Tells its child when there is little width. libadwaita 1.2 has no such widget. */
#pragma once

#include <adwaita.h>

/* What a window of 360 px leaves inside its frame. */
#define MINO_LEAST_WIDTH 350

#define MINO_TYPE_BREAKPOINT (mino_breakpoint_get_type ())
G_DECLARE_FINAL_TYPE (MinoBreakpoint, mino_breakpoint, MINO, BREAKPOINT, AdwBin)

/* It is "narrow" under the width that "below" gives, and wherever the child does not fit otherwise,
 * as in a language of longer words. While so, it has the style class `narrow`, and its
 * "orientation" is vertical. Bind the child's layout to these. The style takes effect only after
 * the window has been measured, so the child's least width must not depend on it. */
gboolean mino_breakpoint_is_narrow (MinoBreakpoint *self);
