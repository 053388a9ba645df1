#include <ev.h>
#include <libwebsockets.h>

// Swift imports none of these macros.
static const int tokamak_write_headroom = LWS_PRE;
static const uint64_t tokamak_context_options = LWS_SERVER_OPTION_LIBEV |
    LWS_SERVER_OPTION_VALIDATE_UTF8 | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
static const uint64_t tokamak_no_ipv6 = LWS_SERVER_OPTION_DISABLE_IPV6;

static inline void tokamak_async_init(
    ev_async *watcher, void (*callback)(struct ev_loop *, ev_async *, int)) {
  ev_async_init(watcher, callback);
}
