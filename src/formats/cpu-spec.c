#include "formats/cpu-spec.h"

#include "engine/engine.h"
#include "formats/net-file.h"
#include "formats/params-file.h"

#include <glib/gi18n.h>

static gboolean
misspelt (GError **error, const char *text)
{
  g_set_error (
      error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
      _ ("“%s”: a player is rookie, pro, nightmare, takeb:pieces=N, engine:nodes=N,pps=N,eval=hand,params=FILE,net=FILE, or tbp:COMMAND"),
      text);
  return FALSE;
}

static gboolean
read_setting (const char *setting, MinoCpuSpec *spec, GError **error)
{
  const char *value = strchr (setting, '=') ? strchr (setting, '=') + 1 : "";
  char *end = NULL;

  if (g_str_has_prefix (setting, "params="))
    return mino_params_load (value, &spec->params, error);
  if (g_str_has_prefix (setting, "net="))
    return mino_params_load_net (value, &spec->params, error);
  if (g_str_has_prefix (setting, "eval=") && mino_params_choose_eval (&spec->params, value))
    return TRUE;
  if (g_str_has_prefix (setting, "nodes=") &&
      g_ascii_string_to_signed (value, 10, 1, MINO_MAX_NODES, &spec->nodes, NULL))
    return TRUE;
  if (g_str_has_prefix (setting, "pps="))
    spec->pieces_a_second = g_ascii_strtod (value, &end);
  return (end && !*end && spec->pieces_a_second >= 0.05 &&
          spec->pieces_a_second <= MINO_MAX_COUNT) ||
         misspelt (error, setting);
}

static gboolean
read_look_ahead (const char *setting, MinoCpuSpec *spec, GError **error)
{
  gint64 pieces;

  if (!g_str_has_prefix (setting, "pieces="))
    return misspelt (error, setting);
  if (!g_ascii_string_to_signed (setting + strlen ("pieces="), 10, 1, MINO_MOST_LOOK_AHEAD, &pieces,
                                 NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s”: Take B looks from 1 to %d pieces ahead"), setting,
                   MINO_MOST_LOOK_AHEAD);
      return FALSE;
    }
  spec->look_ahead = pieces;
  return TRUE;
}

gboolean
mino_cpu_spec_parse (const char *text, MinoCpuSpec *spec, GError **error)
{
  size_t length = strcspn (text, ":");
  g_autofree char *name = g_ascii_strdown (text, length);
  g_auto (GStrv) settings = g_strsplit (text + length + (text[length] == ':'), ",", 0);
  MinoCpuKind kind = 0;

  while (kind < MINO_CPU_KINDS && !g_str_equal (name, mino_cpu_name (kind)))
    kind++;
  if (kind == MINO_CPU_KINDS || (settings[0] ? kind < MINO_TAKE_B : kind == MINO_OUTSIDE_BOT))
    return misspelt (error, text);
  *spec = mino_cpu_spec_default (kind);
  spec->command = kind == MINO_OUTSIDE_BOT ? text + length + 1 : NULL;
  for (int i = 0; kind != MINO_OUTSIDE_BOT && settings[i]; i++)
    if (!(kind == MINO_ENGINE ? read_setting : read_look_ahead) (settings[i], spec, error))
      return FALSE;
  return TRUE;
}

char *
mino_cpu_spec_params_file (const char *text)
{
  g_auto (GStrv) settings = g_strsplit (strchr (text, ':') ? strchr (text, ':') + 1 : "", ",", 0);

  for (guint i = g_strv_length (settings); i-- > 0;)
    if (g_str_has_prefix (settings[i], "params="))
      return g_strdup (settings[i] + strlen ("params="));
  return NULL;
}
