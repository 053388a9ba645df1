// The default server's libraries, and wrappers for what Swift cannot import: macros, variadic
// functions, and constants whose type differs from one C library to the next.

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ev.h>
#include <microhttpd.h>
#include <nettle/sha1.h>
#include <wslay/wslay.h>
#include <zlib.h>

// MARK: POSIX

static const int tokamak_stream = SOCK_STREAM;
static const int tokamak_tcp = IPPROTO_TCP;
static const int tokamak_ipv6 = IPPROTO_IPV6;
static const int tokamak_shut_writing = SHUT_WR;
static const int tokamak_shut_both = SHUT_RDWR;
static const int tokamak_peek = MSG_PEEK;

#ifdef MSG_NOSIGNAL
static const int tokamak_no_signal = MSG_NOSIGNAL;
#else
static const int tokamak_no_signal = 0;
#endif

// Makes a socket non-blocking, closed on exec, and unable to raise SIGPIPE.
static inline void tokamak_prepare_socket(int socket) {
  fcntl(socket, F_SETFD, FD_CLOEXEC);
  fcntl(socket, F_SETFL, O_NONBLOCK);
#ifdef SO_NOSIGPIPE
  int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
}

static inline void tokamak_limit_unsent(int socket, int bytes) {
#ifdef TCP_NOTSENT_LOWAT
  setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
#endif
}

static inline int tokamak_local_port(int socket) {
  struct sockaddr_storage address;
  socklen_t size = sizeof address;
  if (getsockname(socket, (struct sockaddr *)&address, &size) != 0) return -1;
  return ntohs(address.ss_family == AF_INET6 ? ((struct sockaddr_in6 *)&address)->sin6_port
                                             : ((struct sockaddr_in *)&address)->sin_port);
}

static inline int tokamak_get_descriptor_limit(struct rlimit *limit) {
  return getrlimit(RLIMIT_NOFILE, limit);
}

static inline int tokamak_set_descriptor_limit(const struct rlimit *limit) {
  return setrlimit(RLIMIT_NOFILE, limit);
}

static inline bool tokamak_set_contains(const fd_set *set, int descriptor) {
  return descriptor < FD_SETSIZE && FD_ISSET(descriptor, set);
}

static inline bool tokamak_is_regular(const struct stat *file) { return S_ISREG(file->st_mode); }

#ifdef __APPLE__
static inline struct timespec tokamak_modified(const struct stat *it) { return it->st_mtimespec; }
static inline struct timespec tokamak_changed(const struct stat *it) { return it->st_ctimespec; }
#else
static inline struct timespec tokamak_modified(const struct stat *it) { return it->st_mtim; }
static inline struct timespec tokamak_changed(const struct stat *it) { return it->st_ctim; }
#endif

// MARK: libev

static inline void tokamak_async_init(
    ev_async *watcher, void (*callback)(struct ev_loop *, ev_async *, int)) {
  ev_async_init(watcher, callback);
}

static inline void tokamak_io_init(
    ev_io *watcher, void (*callback)(struct ev_loop *, ev_io *, int), int descriptor) {
  ev_io_init(watcher, callback, descriptor, 0);
}

static inline void tokamak_io_set(ev_io *watcher, int events) {
  ev_io_set(watcher, watcher->fd, events);
}

static inline void tokamak_timer_init(
    ev_timer *timer, void (*callback)(struct ev_loop *, ev_timer *, int)) {
  ev_timer_init(timer, callback, 0, 0);
}

static inline void tokamak_timer_set(ev_timer *timer, double seconds) {
  ev_timer_set(timer, seconds, 0);
}

// MARK: libmicrohttpd

// How Swift names the library's enumerators depends on its version.
static const enum MHD_Result tokamak_yes = MHD_YES;
static const enum MHD_Result tokamak_no = MHD_NO;
static const enum MHD_FEATURE tokamak_epoll_feature = MHD_FEATURE_EPOLL;
static const enum MHD_ValueKind tokamak_headers = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode tokamak_copy_body = MHD_RESPMEM_MUST_COPY;
static const enum MHD_ConnectionNotificationCode tokamak_closed = MHD_CONNECTION_NOTIFY_CLOSED;

static const ssize_t tokamak_reader_failed = MHD_CONTENT_READER_END_WITH_ERROR;

// The daemon has no thread, no listening socket and no timeouts. `owner` goes to each callback.
static inline struct MHD_Daemon *tokamak_start_daemon(
    bool uses_epoll, size_t memory_for_each, unsigned connections, void *owner,
    void *(*on_target)(void *, const char *, struct MHD_Connection *),
    MHD_AccessHandlerCallback on_request, MHD_RequestCompletedCallback on_completion,
    MHD_NotifyConnectionCallback on_connection) {
  unsigned flags = MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | MHD_ALLOW_UPGRADE;
  return MHD_start_daemon(
      flags | (uses_epoll ? MHD_USE_EPOLL : 0), 0, NULL, NULL, on_request, owner,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory_for_each,
      MHD_OPTION_CONNECTION_LIMIT, connections,
      MHD_OPTION_URI_LOG_CALLBACK, on_target, owner,
      MHD_OPTION_NOTIFY_COMPLETED, on_completion, owner,
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, owner,
      MHD_OPTION_END);
}

static inline int tokamak_daemon_epoll(struct MHD_Daemon *daemon) {
  const union MHD_DaemonInfo *info = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD);
  return info ? info->epoll_fd : -1;
}

// The daemon closes the socket, also if this fails.
static inline bool tokamak_add_connection(struct MHD_Daemon *daemon, int socket) {
  struct sockaddr_storage peer = {0};
  socklen_t size = sizeof peer;
  getpeername(socket, (struct sockaddr *)&peer, &size);
  return MHD_add_connection(daemon, socket, (struct sockaddr *)&peer, size) == MHD_YES;
}

static inline int tokamak_connection_socket(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

static inline void tokamak_set_timeout(struct MHD_Connection *connection, unsigned seconds) {
  MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT, seconds);
}

static inline void tokamak_close_upgraded(struct MHD_UpgradeResponseHandle *handle) {
  MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

// MARK: Nettle and zlib

static inline void tokamak_sha1(const uint8_t *bytes, size_t count, uint8_t digest[20]) {
  struct sha1_ctx context;
  sha1_init(&context);
  sha1_update(&context, count, bytes);
  sha1_digest(&context, SHA1_DIGEST_SIZE, digest);
}

static inline int tokamak_start_gzip(z_stream *stream, int level) {
  return deflateInit2(stream, level, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
}
