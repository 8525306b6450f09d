#include "app/preferences/config-taking.h"

#include "app/preferences/handling.h"
#include "base/terminal.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT ((int)MINO_TETRIO_EXIT == MINO_ACTION_PAUSE &&
                 (int)MINO_TETRIO_RETRY == MINO_ACTION_RESTART);

enum
{
  MOST_LINES = 8,
  LONGEST_NAME = 24
};

typedef struct
{
  GString *text;
  int count;
} List;

static void note (List *list, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
note (List *list, const char *format, ...)
{
  va_list arguments;

  if (list->count++ >= MOST_LINES)
    return;
  va_start (arguments, format);
  g_string_append_vprintf (g_string_append (list->text, "\n• "), format, arguments);
  va_end (arguments);
}

static void
append_list (GString *report, const char *heading, List *list)
{
  int more = list->count - MOST_LINES;

  if (list->count > 0)
    g_string_append_printf (report, "%s%s%s", report->len > 0 ? "\n\n" : "", heading,
                            list->text->str);
  if (more > 0)
    g_string_append_printf (g_string_append (report, "\n• "), ngettext ("%d more", "%d more", more),
                            more);
  g_string_free (list->text, TRUE);
}

static char *
shown_name (const char *name)
{
  g_autofree char *printable = mino_printable (name);

  return g_utf8_substring (printable, 0, MIN (g_utf8_strlen (printable, -1), LONGEST_NAME));
}

static MinoControl
control_named (const char *name)
{
  for (int part = 0; part < MINO_PAD_PARTS && strchr (name, '_'); part++)
    {
      int direction = part - MINO_PAD_BUTTONS;
      g_autofree char *own = direction < 0 ? g_strdup_printf ("BUTTON_%d", part)
                                           : g_strdup_printf ("AXIS_%d_%s", direction / 2,
                                                              direction % 2 ? "POS" : "NEG");

      if (g_str_equal (name, own))
        return MINO_PAD + part;
    }
  return mino_control_from_name (name);
}

static void
read_key (MinoBindings *bindings, const char *name, MinoAction action, List *left)
{
  MinoControl control = control_named (name);
  MinoAction earlier = mino_bindings_action (bindings, control);
  g_autofree char *label = control ? mino_control_label (control) : shown_name (name);

  if (!control)
    note (left, _ ("“%s” for “%s”: no such key is known"), label, mino_action_title (action));
  else if (!mino_control_is_free (control) && action != MINO_ACTION_PAUSE)
    note (left, _ ("%s for “%s”: it always pauses"), label, mino_action_title (action));
  else if (earlier != MINO_NO_ACTION && earlier != action)
    note (left, _ ("%s for “%s”: it is already “%s”"), label, mino_action_title (action),
          mino_action_title (earlier));
  else if (mino_control_is_free (control) && earlier == MINO_NO_ACTION)
    mino_bindings_add (bindings, control, action);
}

/* A config that names nothing of a device leaves that device as it is. Returns how many it names.
 */
static int
take_device (MinoBindings *bindings, const MinoBindings *read, gboolean keys)
{
  int count = 0;

  for (int i = 0; i < read->length; i++)
    if (mino_control_is_key (read->entries[i].control) == keys)
      {
        if (count++ == 0)
          mino_bindings_clear (bindings, keys);
        mino_bindings_add (bindings, read->entries[i].control, read->entries[i].action);
      }
  return count;
}

static void
take_bindings (const MinoTetrioConfig *config, const MinoBinder *binder, List *taken, List *left)
{
  MinoBindings read = { 0 }, bindings = mino_bindings_load (binder->settings, binder->player);

  for (MinoAction action = 0; action < MINO_ACTIONS; action++)
    for (char **name = config->keys[action]; *name; name++)
      read_key (&read, *name, action, left);

  int keys = take_device (&bindings, &read, TRUE), parts = take_device (&bindings, &read, FALSE);

  mino_bindings_store (&bindings, binder->settings, binder->player);
  if (keys > 0)
    note (taken, ngettext ("%d key", "%d keys", keys), keys);
  if (parts > 0)
    {
      note (taken,
            ngettext ("%d gamepad button or direction", "%d gamepad buttons and directions", parts),
            parts);
      note (left, _ ("The sticks’ sensitivity: set the dead zone here"));
    }
}

static void
take_handling (const MinoTetrioConfig *config, const MinoBinder *binder, List *taken, List *left)
{
  const MinoHandling *handling = &config->handling;

  mino_handling_store (handling, binder->settings, binder->player);
  note (taken, _ ("DAS %g, ARR %g and DCD %g frames"), handling->das, handling->arr,
        handling->das_cut);
  if (handling->soft_drop_factor == MINO_INSTANT_SOFT_DROP)
    note (taken, _ ("Instant soft drop"));
  else
    note (taken, _ ("Soft drop at %d × gravity"), handling->soft_drop_factor);
  note (taken, _ ("The switches of the handling"));
  if (config->splits_buffers)
    note (left, _ ("Buffering only one of turns and hold: hold follows the turns"));
}

static void
list_warnings (const MinoBinder *binder, List *warnings)
{
  MinoBindings bindings = mino_bindings_load (binder->settings, binder->player);

  for (MinoButton button = 0; button < MINO_BUTTONS; button++)
    if (!mino_bindings_first_key (&bindings, button))
      note (warnings, _ ("“%s” has no key."), mino_action_title (button));
  for (int i = 0; i < bindings.length; i++)
    {
      MinoControl control = bindings.entries[i].control;
      g_autofree char *conflict = mino_conflict_describe (
          binder, control, mino_conflict_find (binder, control, bindings.entries[i].action));

      if (conflict)
        note (warnings, "%s", conflict);
    }
}

char *
mino_config_take (const MinoTetrioConfig *config, const MinoBinder *binder)
{
  List taken = { g_string_new (NULL) }, left = { g_string_new (NULL) };
  List warnings = { g_string_new (NULL) };
  g_autofree char *heading = g_strdup_printf (_ ("Taken for player %d:"), binder->player + 1);
  g_autofree char *style = shown_name (config->unknown_style);
  GString *report = g_string_new (NULL);

  take_handling (config, binder, &taken, &left);
  if (config->unknown_style)
    note (&left, _ ("The keys: their style, “%s”, is not known"), style);
  take_bindings (config, binder, &taken, &left);
  note (&left, _ ("Sound, video, and the keys of chat, menus and targeting"));
  list_warnings (binder, &warnings);
  append_list (report, heading, &taken);
  append_list (report, _ ("Not taken:"), &left);
  append_list (report, _ ("To look at:"), &warnings);
  return g_string_free (report, FALSE);
}
