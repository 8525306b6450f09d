#include "app/preferences/handling.h"

MinoHandling
mino_handling_of (GSettings *settings, int player)
{
  return (MinoHandling){
    .das = mino_frames_from_ms (g_settings_get_int (settings, "das")),
    .arr = mino_frames_from_ms (g_settings_get_int (settings, "arr")),
    .das_cut = mino_frames_from_ms (g_settings_get_int (settings, "das-cut")),
    .soft_drop_factor = g_settings_get_int (settings, "soft-drop-factor"),
    .keeps_charge = g_settings_get_boolean (settings, "keep-das-charge"),
    .safe_lock = g_settings_get_boolean (settings, "safe-lock"),
    .buffers = g_settings_get_boolean (settings, "buffer-inputs"),
  };
}
