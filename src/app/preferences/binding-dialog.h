/* Asks for a key or a part of a gamepad, and what to do if it is in use. */
#pragma once

#include "app/preferences/conflicts.h"

/* It copies the binder. */
GtkWindow *mino_binding_dialog_new (GtkWindow *parent, const MinoBinder *binder, MinoAction action);
