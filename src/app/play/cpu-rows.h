/* The set-up of one CPU: who it is, and the settings that apply to it. */
#pragma once

#include <adwaita.h>

#define MINO_TYPE_CPU_ROWS (mino_cpu_rows_get_type ())
G_DECLARE_FINAL_TYPE (MinoCpuRows, mino_cpu_rows, MINO, CPU_ROWS, AdwPreferencesGroup)

/* Once. */
void mino_cpu_rows_bind (MinoCpuRows *self, GSettings *settings, int seat);
void mino_cpu_rows_set_role (MinoCpuRows *self, const char *title);
