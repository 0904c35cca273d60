// Reads each line of its input as a key, through libmemcached's weighted ketama, and stores the key on a miss.
// Prints the library's version on one line, and then H for each hit and M for each miss.
// Usage: store [HOST PORT WEIGHT]...   A host that starts with a slash is a socket.

#include <libmemcached/memcached.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void require(memcached_st *client, memcached_return_t result) {
  if (result == MEMCACHED_SUCCESS) return;
  fprintf(stderr, "%s\n", memcached_strerror(client, result));
  exit(1);
}

int main(int count, char **arguments) {
  memcached_st *client = memcached_create(NULL);
  require(client, memcached_behavior_set(client, MEMCACHED_BEHAVIOR_KETAMA_WEIGHTED, 1));
  for (int index = 1; index + 2 < count; index += 3) {
    const char *host = arguments[index];
    int port = atoi(arguments[index + 1]), weight = atoi(arguments[index + 2]);
    require(client, host[0] == '/' ? memcached_server_add_unix_socket_with_weight(client, host, weight)
                                   : memcached_server_add_with_weight(client, host, port, weight));
  }
  char key[MEMCACHED_MAX_KEY + 1];
  puts(memcached_lib_version());
  while (fgets(key, sizeof key, stdin)) {
    size_t length = strcspn(key, "\n");
    memcached_return_t result;
    free(memcached_get(client, key, length, NULL, NULL, &result));
    putchar(result == MEMCACHED_NOTFOUND ? 'M' : 'H');
    require(client, result == MEMCACHED_NOTFOUND ? memcached_set(client, key, length, "x", 1, 0, 0) : result);
  }
  memcached_free(client);
}
