#include "app/preferences/binding-dialog.h"

#include "app/input/gamepads.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Far enough that a drifting stick does not bind itself. */
#define DEAD_ZONE 0.7

typedef struct
{
  AdwMessageDialog *dialog;
  MinoBinder binder;
  MinoAction action;
  MinoControl chosen;
  gboolean still_down; /* the system's repeat of that key must not answer the question */
} Asking;

static void
asking_free (gpointer data)
{
  g_object_unref (((Asking *)data)->binder.settings);
  g_free (data);
}

static void
bind_chosen (const Asking *self, gboolean takes_from_other)
{
  GSettings *settings = self->binder.settings;
  MinoBindings own = mino_bindings_load (settings, self->binder.player);
  MinoBindings other = mino_bindings_load (settings, !self->binder.player);

  mino_bindings_add (&own, self->chosen, self->action);
  mino_bindings_store (&own, settings, self->binder.player);
  if (takes_from_other &&
      mino_conflict_find (&self->binder, self->chosen, self->action).other != MINO_NO_ACTION)
    {
      mino_bindings_remove (&other, self->chosen);
      mino_bindings_store (&other, settings, !self->binder.player);
    }
}

static void
response_cb (Asking *self, const char *response)
{
  if (self->chosen && !g_str_equal (response, "cancel"))
    bind_chosen (self, g_str_equal (response, "replace"));
}

static void
choose (Asking *self, MinoControl control)
{
  MinoConflict conflict = mino_conflict_find (&self->binder, control, self->action);
  g_autofree char *question = mino_conflict_describe (&self->binder, control, conflict);

  self->chosen = control;
  if (!question)
    {
      bind_chosen (self, FALSE);
      gtk_window_close (GTK_WINDOW (self->dialog));
      return;
    }
  adw_message_dialog_set_body (self->dialog, question);
  if (conflict.other != MINO_NO_ACTION || (conflict.shortcut && conflict.own == MINO_NO_ACTION))
    adw_message_dialog_add_response (self->dialog, "share", _ ("Use for _Both"));
  if (conflict.other == MINO_NO_ACTION && conflict.own == MINO_NO_ACTION)
    return;
  adw_message_dialog_add_response (self->dialog, "replace", _ ("Use Only _Here"));
  adw_message_dialog_set_response_appearance (self->dialog, "replace", ADW_RESPONSE_SUGGESTED);
}

static gboolean
key_pressed_cb (Asking *self, guint keyval, guint keycode, GdkModifierType held,
                GtkEventController *controller)
{
  MinoControl key = mino_key_of_event (gtk_event_controller_get_current_event (controller));

  if (self->chosen || !mino_control_is_free (key))
    return self->still_down && key == self->chosen;
  self->still_down = TRUE;
  choose (self, key);
  return GDK_EVENT_STOP;
}

static void
key_released_cb (Asking *self, guint keyval, guint keycode)
{
  self->still_down &= keycode != self->chosen;
}

static void
pad_cb (int pad, MinoControl control, gboolean down, gpointer self)
{
  if (down && !((Asking *)self)->chosen)
    choose (self, control);
}

static gboolean
tick_cb (GtkWidget *dialog, GdkFrameClock *clock, gpointer self)
{
  /* Only a straight push says which direction is meant. */
  mino_gamepads_poll (&(MinoPadListener){ pad_cb, self, DEAD_ZONE, { ~0U, ~0U } });
  return G_SOURCE_CONTINUE;
}

static void
reserve_pads (GtkWidget *dialog, Asking *self)
{
  mino_gamepads_reserve (self, gtk_widget_get_mapped (dialog));
}

GtkWindow *
mino_binding_dialog_new (GtkWindow *parent, const MinoBinder *binder, MinoAction action)
{
  GtkWidget *dialog = adw_message_dialog_new (
      parent, mino_action_title (action), _ ("Press a key, or a button or stick of a gamepad."));
  GtkEventController *keys = gtk_event_controller_key_new ();
  Asking *self = g_new (Asking, 1);

  *self = (Asking){ ADW_MESSAGE_DIALOG (dialog), *binder, action };
  g_object_ref (binder->settings);
  g_object_set_data_full (G_OBJECT (dialog), "asking", self, asking_free);
  adw_message_dialog_add_response (self->dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (self->dialog, "cancel");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (response_cb), self);
  g_signal_connect_after (dialog, "map", G_CALLBACK (reserve_pads), self);
  g_signal_connect_after (dialog, "unmap", G_CALLBACK (reserve_pads), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (dialog, keys);
  gtk_widget_add_tick_callback (dialog, tick_cb, self, NULL);
  return GTK_WINDOW (dialog);
}
