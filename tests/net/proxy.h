/* A relay on loopback that delays what passes, or fails. It works only when it is pumped. */
#pragma once

#include "table.h"

typedef struct
{
  char *address; /* to join */
  TestLinkState link;
  gsize bytes_up, bytes_down;

  TestWire wire; /* the pattern of each direction */
  GSocket *listener;
  int target;
  GPtrArray *relays;
} TestProxy;

TestProxy *test_proxy_new (int target_port, int delay_ms, int jitter_ms);
void test_proxy_free (TestProxy *proxy);
void test_proxy_pump (TestProxy *proxy, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestProxy, test_proxy_free)

/* A socket that blocks, to a port of this machine; NULL if nothing listens there. */
GSocket *test_connect (int port);
