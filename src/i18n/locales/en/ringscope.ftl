### Every locale has the same message ids. Integer arguments are grouped in thousands.

## JSON structure

bad-json = not valid JSON ({ $cause })
duplicate-key = this key appears more than once in the object
invalid-value = invalid value ({ $cause })
not-utf8 = The file is not UTF-8 text: byte { $offset } is invalid. Save it as UTF-8.
newer-version = version { $version } needs a newer Ringscope; this one reads version { $supported }
no-such-version = there is no version { $version }; use { $supported }
expected-object = expected an object, but found { $found }
expected-list = expected a list, but found { $found }
expected-string = expected a string, but found { $found }
expected-number = expected a number, but found { $found }
expected-integer = expected a non-negative integer, but found { $found }
expected-boolean = expected true or false, but found { $found }
expected-pair = expected [first, last], but found { $found }
expected-name-or-object = expected a name or an object, but found { $found }
expected-text = expected a string, or an object with the fields en and zh-CN, but found { $found }
expected-magnifier = expected true, false or an object with the fields first and last, but found { $found }
expected-position = expected a position as a decimal integer, but found "{ $found }"
count-in-step = count is allowed only in the scenario's nodes; list the nodes of a step by name
count-with-positions = a node with count can't have at, tokens, slots or shards
expected-choice = { $found } is not one of: { $allowed }
unknown-field = unknown field; expected one of: { $allowed }
missing-field = this field is required
one-change = a change must have exactly one of add, remove, edit, set, fail, recover, order and rebalance, but has { $count }; put multiple changes in a list
order-repeats-node = "{ $name }" is listed twice
order-omits-node = the order must list every node, but omits "{ $name }"
too-many-entries = { $count } entries exceeds the limit of { $max }

## Scenario validation

no-such-node = there is no node named "{ $name }"
duplicate-name = there is already a node named "{ $name }"
empty-name = the name must not be empty
already-failed = "{ $name }" has already failed
not-failed = "{ $name }" has not failed
expected-positive = expected an integer of at least 1, but found { $found }
zero-weight = "{ $name }" has weight 0, which { $scheme } does not support
missing-placeholder = the template "{ $template }" must contain the placeholder { $placeholder }
outside-hundred-scale = { $value } is out of range: positions on this scale are from 0 to 100
outside-full-scale = { $value } is out of range: positions on this scale are integers from 0 to 4,294,967,295
out-of-range = expected a number from { $min } to { $max }, but found { $found }
out-of-integer-range = expected an integer from { $min } to { $max }, but found { $found }
bad-capacity = expected a fraction of the total load, above 0 and at most 1 (100%), but found { $found }
conflicting-hashes = the key "{ $key }" is listed with two different hashes
no-schemes = at least one scheme is required
no-such-scheme = there is no scheme "{ $kind }"; expected one of: { $allowed }
no-such-state = there is no state { $state }; the last is { $last }
not-bigint = "{ $key }" is not a 64-bit integer, which keyType bigint requires; use a key pattern such as {"{"}i{"}"}, or keyType text
not-int = "{ $key }" is not a 32-bit integer, which keyType int requires
not-uuid = "{ $key }" is not a UUID, which keyType uuid requires
not-ip = "{ $key }" is not an IP address, which keyType ip requires
rebalance-while-down = a rebalance requires every node to be up, but "{ $name }" has failed; recover it first
history-conflict = the earlier steps can't be dropped without changing key owners: the { $scheme } entries in schemes need different values for the same node; keep only one of them
balance-needs-nodes = The balance analysis requires at least two live nodes, but found { $count }. Add nodes in the playground.
plan-no-ranges = Under this scheme the change moves individual keys, so there are no ranges to export.

## Limits

limit-integer = { $value } exceeds the limit of 4,294,967,295 for integers
limit-nodes = { $value } nodes exceeds the limit of { $max }
limit-vnodes = { $value } virtual nodes per unit of weight exceeds the limit of { $max }
limit-points = { $value } points in a ring exceeds the limit of { $max }
limit-total-points = { $value } points, summed over the schemes, exceed the limit of { $max }
limit-replicas = { $value } replica entries (points × replicas) exceeds the limit of { $max }
limit-keys = { $value } generated keys exceeds the limit of { $max }
limit-steps = { $value } steps exceeds the limit of { $max }
limit-schemes = { $value } schemes exceeds the limit of { $max }
limit-name = a name of { $value } bytes exceeds the limit of { $max }
limit-template = a template of { $value } bytes exceeds the limit of { $max }
limit-text = { $value } bytes of scenario text exceeds the limit of { $max } (4 MiB)
limit-caption = a text of { $value } bytes exceeds the limit of { $max }
limit-slides = { $value } slides exceed the limit of { $max }
limit-simulated-seconds = { $value } simulated seconds (states × secondsPerState × schemes) exceed the limit of { $max }
limit-simulated-requests = { $value } simulated requests (seconds × requestsPerSecond × schemes) exceed the limit of { $max }
limit-simulated-placements = { $value } key placements (keys × states and possible failures × schemes) exceed the limit of { $max }
limit-cache-entries = up to { $value } cache entries exceed the limit of { $max }; use fewer keys or schemes, or set cacheCapacity
limit-animation = an animation of { $value } steps exceeds the limit of { $max }
lesson-no-slides = a lesson needs at least one slide
lesson-several-exercises = a slide can have only one of choices, mark and goal
lesson-choices = a question needs 2 to { $max } choices, but has { $count }
lesson-no-controls = a goal needs at least one allowed control
lesson-controls-in-question = a slide with choices or mark can't allow controls, since an edit could change the answer
lesson-private = a lesson is made to be shared, but this figure has private host names; disclose them under Share first
lesson-shuffle = shuffling needs 1 to { $max } fixed positions, but the figure has { $count }
lesson-table-size = a table of { $count } cells exceeds the limit of { $max }
lesson-row-width = this row has { $count } cells, but the header has { $expected }
lesson-mark-needs-ring = marking needs a scheme that is drawn as a ring
lesson-mark-needs-step = marking the moved arc needs a figure with a step
lesson-mark-needs-key = marking the owner needs a traced key (Find a key, or view.key)
lesson-mark-nodes = marking the owner needs 2 to { $max } live nodes, but the figure has { $count }
lesson-empty-goal = a goal needs at least one of maxShare, maxMoved and survivesFailure
lesson-needs-capacity = surviving a failure needs a figure with a capacity
limit-configuration = { $value } bytes of configuration text exceeds the limit of { $max } (32 MiB)
limit-file = a file of { $value } bytes exceeds the limit of { $max } (1 GiB)
limit-file-keys = { $value } keys exceeds the limit of { $max } per file

## Links

link-damaged = This link is cut off or damaged. Copy the complete link and try again.
link-newer = This link was made by a newer Ringscope than this one.

## Configuration import

config-unknown = No supported format was recognized. Paste an nginx upstream, an HAProxy backend, a twemproxy pool, an Envoy cluster, a memcached server list, the output of nodetool ring, CLUSTER NODES or redis-cli --cluster check, or a list of names.
config-placeholder = Line { $line }: "{ $text }" has a template placeholder, so it is not the text that is hashed. Paste the rendered file.
config-bad-yaml = Line { $line }: the YAML is invalid or truncated: { $cause }
config-not-utf8 = Line { $line }: a name has bytes that are not UTF-8. Save the file as UTF-8.
config-many-blocks = The number of blocks exceeds the limit of { $max }. Paste only the block that you need.
config-no-nodes = Line { $line }: this block has no servers.
config-bad-name = Line { $line }: a name must be 1 to { $max } bytes long, but this one has { $length }.
config-duplicate = Line { $line }: "{ $name }" is already listed on line { $first_line }. List it once, and use a weight to increase its share.
config-unsupported = Line { $line }: "{ $text }" can affect key placement and is not supported. Remove it to see the placement without it.
config-syntax = Line { $line }: "{ $text }" could not be parsed. It may be truncated or mistyped.
config-bad-number = Line { $line }: "{ $text }" must be an integer from { $min } to { $max }.
config-other-file = Line { $line }: "{ $text }" includes another file. Replace it with that file's contents.
config-wrapped = Line { $line } contains only a number, so the terminal may have wrapped the rows. Copy them from a wider window or from a file.
config-key-is = Line { $line } hashes { $expression }. Each key here represents that value, exactly as it is hashed.
config-under-load = Line { $line }: with "{ $text }", a server at its connection limit passes requests to another. The figure assumes that no server is at its limit.
nginx-unclosed = Line { $line }: this block has no closing brace, so some servers may be missing. Paste the complete block.
nginx-no-semicolon = Line { $line } does not end with a semicolon.
nginx-method = Line { $line }: "{ $text }" is not consistent hashing. Replace it with "hash { $key } consistent;" to preview that placement.
nginx-backup = Line { $line }: nginx rejects "backup" after "hash". Remove that server, or move the hash directive below it.
nginx-backup-skipped = Line { $line }: a backup server receives no keys while a primary server is up, so it is left out.
nginx-lua = Line { $line } uses a Lua balancer, whose code decides the placement. Only nginx's own "hash … consistent" is supported.
nginx-no-hash = There is no "hash … consistent" directive, so nginx would use round-robin. The figure assumes that the directive is present.
haproxy-no-defaults = Line { $line }: the defaults section "{ $name }" is not defined before this line. Paste that section too.
haproxy-many-templates = Line { $line }: the number of servers from templates exceeds the limit of { $max }. Paste only the backend that you need.
haproxy-live-weight = Line { $line }: "{ $setting }" can change a weight at run time. The figure uses the configured weights.
haproxy-duplicate-id = Line { $line }: another server already has id { $id }.
haproxy-balance = Line { $line }: "{ $text }" is not supported. The supported methods are balance source, uri, url_param, hdr, rdp-cookie, and hash of a text sample.
haproxy-backslash = Line { $line } ends with a backslash, which does not continue a line in HAProxy. Join the lines.
haproxy-key-is-address = Line { $line } hashes the client's address, so each key is an IP address.
haproxy-key-is-uri = Line { $line }: each key is a request's URI from its first slash, and is cut as "balance { $expression }" cuts it.
haproxy-state-file = Line { $line }: a state file can change weights and take servers out. Fail or reweight those servers to match it.
haproxy-template = Line { $line }: every slot of the server-template is assumed to be filled. Mark an unfilled slot as failed.
haproxy-version = Assumes an HAProxy version outside 3.0 to 3.2.6. For those versions, set the option "ring" to "3.0-3.2.6".
envoy-policy = Line { $line }: this cluster's policy is { $policy }, which is not consistent hashing. RING_HASH and MAGLEV are supported.
envoy-dns = Line { $line }: Envoy hashes the IP addresses that "{ $host }" resolves to, which this file does not hold. Replace it with those addresses.
envoy-no-hostname = Line { $line }: use_hostname_for_hashing is set, but an endpoint of this cluster has no hostname.
envoy-priorities = Endpoints of lower priority are left out. They receive keys only when priority 0 is unhealthy.
haproxy-hash-type = Line { $line }: "{ $text }" is not supported here: the backend must have "hash-type consistent" with the default hash function. Set that to preview the placement.
haproxy-no-hash = A hash-based "balance" line or "hash-type consistent" is missing, so HAProxy would not use consistent hashing. The figure assumes that both are present.
haproxy-backup = Line { $line }: a backup server keeps its id but receives no keys while any other server is up, so it is shown with weight 0.
haproxy-only-backups = Line { $line }: only backup servers are available, which is not supported.
cassandra-status-output = Line { $line } is from "nodetool status", which does not list tokens. Paste the output of "nodetool ring".
cassandra-no-header = Line { $line }: the header and the last token above these rows are missing, so the output may be truncated. Paste the complete output of "nodetool ring".
cassandra-inferred-replicas = The Owns column sums to { $count }00%, which suggests a replication factor of { $count }.
cassandra-not-normal = Line { $line }: { $address } is in state "{ $state }", so its ranges are being streamed. Paste the ring when every node is "Normal".
cassandra-not-murmur = Line { $line }: "{ $token }" is not a token of Murmur3Partitioner, the only supported partitioner. The row may be truncated.
cassandra-token-repeated = Line { $line }: the token { $token } is listed twice.
cassandra-truncated = Line { $line } gives { $token } as the last token, but no row contains it. The output is truncated; paste the complete output.
cassandra-one-replica = This output does not include the replication factor, so the figure starts with a replication factor of 1.
redis-migrating = Line { $line }: "{ $slot }" is a migrating slot, whose keys are on two nodes. Paste the output after the migration completes.
redis-duplicate-slot = Line { $line }: slot { $slot } already belongs to another master.
redis-slot-unowned = No master owns slot { $slot }. The output may be truncated or wrapped; paste the complete output.
redis-others =
    Skipped { $count } { $count ->
        [one] node
       *[other] nodes
    } without slots (replicas or unreachable masters). Only the other masters are shown.
memcached-client = Assumes libmemcached's weighted ketama (ketama_weighted, or OPT_LIBKETAMA_COMPATIBLE in PHP). Without that setting libmemcached uses modulo, and other clients build different rings.
memcached-other-client = This looks like the client { $client }, whose ring is not libmemcached's. The figure uses libmemcached's ketama, so individual keys are on other servers.
memcached-not-server = Line { $line }: "{ $text }" is in the server list, but is not a literal host:port. Write it as one, or remove it.
memcached-unclosed = Line { $line }: a bracket is never closed, so some servers may be missing. Paste the complete list.
memcached-weight-list = Line { $line }: this list of weights can't be matched to the servers. Paste one server list, with one weight for each server.
twemproxy-no-pool = These are twemproxy server lines. Paste the whole pool, since its hash and distribution determine placement.
memcached-port-or-weight = Line { $line }: "{ $text }" could be a port or a weight. Write host:port, followed by the weight.
names-weights = Weights require virtual nodes, so each unit of weight has { $vnodes } virtual nodes.
question-haproxy-version = Which HAProxy version runs this? Versions 3.0 to 3.2.6 build a different ring.
answer-haproxy-standard = 2.x or earlier, or 3.2.7 or later
answer-haproxy-remixed = 3.0 to 3.2.6
question-filled-slots = Which of the template slots { $first } to { $last } have an address? Give their numbers, such as 1-3, 5.
question-replication-factor = What is the keyspace's replication factor in { $datacenter }?
question-replication-strategy = Which replication strategy does the keyspace use?
answer-bad-number = "{ $text }" must be an integer from { $min } to { $max }
rewrite-failed = the nodes can't be written into this block without changing its meaning; edit it by hand, and paste it as the after state
rewrite-template = "{ $name }" comes from a server-template, so it can't be changed alone; fail or recover it to model a DNS change
rewrite-other-option = the option "{ $option }" differs from the pasted configuration; change it there, and paste that again
rewrite-bad-word = "{ $text }" has characters that are not safe in a configuration; use letters, digits and . - _ : /
rewrite-no-address = "{ $name }" has no address of the form host:port
commands-bad-address = "{ $name }" is not an address of the form host:port
commands-bad-name = "{ $name }" has a control character or a backslash, which is not safe in SQL
commands-not-reshard = redis-cli reshard always moves a master's lowest slots, so it can't produce this slot assignment

## Key files

file-binary = This is a workbook or another binary file, not text. Save it as "CSV UTF-8" or extract it, then select the result. If it is UTF-16 text, select that encoding.
file-no-keys = The file has no keys, or the key column is empty.
file-open-quote = Line { $line } opens a quote that is never closed. Fix that line, or read each line as one key.
file-row-width =
    Line { $line } has { $count } { $count ->
        [one] cell
       *[other] cells
    }, but the table has { $expected }. Check the delimiter and the title lines, or skip malformed rows.
file-bad-size = Line { $line }: "{ $text }" is not a size such as 1234, 0.5 or 8 KiB. Select another size column, or skip malformed rows.
file-ambiguous-separator = Line { $line }: the separator in "{ $text }" could mark thousands or decimals. How are numbers written?
file-ambiguous-unit = Line { $line }: the size "{ $text }" has a unit, in the cell or in its column name, that could be a multiple of 1,000 or of 1,024. PostgreSQL and Redis mean 1,024.
file-stray-quote = Line { $line } has text after a closing quote, so the quotes may be part of the key.
file-literal-quotes = Quotes are read as part of the text.
file-listing-row = Line { $line }: "{ $text }" is not a row of this listing. Remove it, or save the listing alone.
file-binary-key = Line { $line } has a binary key. Only UTF-8 keys are supported.
file-key-report = This is a report of redis-cli --bigkeys, --memkeys or --hotkeys, not a list of keys. Use the output of redis-cli --scan.
file-json = This is JSON, not a list of keys. Save one key on each line, for example with jq -r '.[]'.
file-quoted-lines = Every line is in quotes. Select a comma as the delimiter to remove them, or no delimiter if they are part of the keys.
file-header = The first row, "{ $text }", is read as the header.
file-which-header = The first row, "{ $text }", could be a header or a key. Which is it?
file-total-row = The last row, "{ $key }", appears to be a totals row. Skip it, or move it up if it is a key.
file-title =
    Skipped { $count } title { $count ->
        [one] line
       *[other] lines
    }: "{ $text }".
file-which-delimiter = The delimiter is ambiguous. Select the column delimiter.
file-tabs-in-text = The lines contain tabs, which may be column delimiters or part of the keys. Select how to read the file.
file-maybe-table = Each line is read as one key. If this is a table, select its delimiter.
file-maybe-header = The first row, "{ $text }", is read as a key. If it is a column name, select "First row is a header".
file-other-key = Keys are read from the first column, "{ $first }". If they are in "{ $other }", select that as the key column.
file-key-spaces = Line { $line }: the key "{ $key }" has leading or trailing whitespace, which is kept and hashed.
file-key-rounded = Line { $line }: the key "{ $key }" appears to be a long number that a spreadsheet rounded. Export that column as text.

## Durations

duration-seconds = { $value } s
duration-minutes = { $value } min
duration-hours = { $value } h
duration-days = { $value } days
duration-under-a-second = under 1 s

## Notes on any scheme

ignores-weight = Weights have no effect on this scheme.
ignores-vnodes = Virtual nodes have no effect on this scheme.
ignores-label = The label template has no effect on this scheme.
ignores-at = Fixed positions have no effect on this scheme.
ignores-direction = The direction has no effect on this scheme.
ignores-hash = The selected hash function has no effect: this scheme uses its own.
ignores-given-hash = Explicit hashes have no effect: this scheme hashes each key's name.
ignores-clusters = Key clustering has no effect: this scheme hashes each key's name.
ignores-replicas = Replicas have no effect: this scheme assigns each key to one node.
ignores-zones = This scheme does not place replicas in distinct zones.
ignores-id = HAProxy server ids have no effect on this scheme.
ignores-alias = twemproxy aliases have no effect on this scheme.
ignores-tokens = Cassandra tokens have no effect on this scheme.
ignores-slots = Redis slots have no effect on this scheme.
ignores-shards = Citus shards have no effect on this scheme.
weight-needs-vnodes = Weights have no effect while virtual nodes are off.
label-needs-vnodes = The label template has no effect while virtual nodes are off.
private-keys = This figure was created with private keys, which were not shared. The default keys are used instead.
rehashed = Changing the hash function changes every key's position, so there are no arcs to compare.
sampled =
    Sampled: measured on { $count } { $count ->
        [one] key
       *[other] keys
    }.
labels-collide = The label "{ $label }" is generated by both { $winner } and { $loser }, so { $loser } loses that point.
points-collide = "{ $label }" and "{ $other_label }" hash to the same position, so { $loser } loses that point.
points-lost = { $count } points are lost to collisions: { $nodes }
points-rescaled =
    The point count of { $count } unchanged { $count ->
        [one] node
       *[other] nodes
    } is rescaled ({ $name }: { $before } → { $after }), so keys can move between nodes that did not change.
share-too-small = The weight of { $name } is too small a fraction of the total to get a point, so it owns no keys.
hashed-as-number = Each key is hashed as a binary integer, so 42 and the string "42" have different positions.

## Key traces and diagrams of any scheme

position-is = Its position is { $position }.
walks-clockwise = From { $position } it walks clockwise to { $label } at { $end }.
walks-clockwise-past-zero = From { $position } it walks clockwise, past the top, to { $label } at { $end }.
walks-anticlockwise = From { $position } it walks anticlockwise to { $label } at { $end }.
walks-anticlockwise-past-zero = From { $position } it walks anticlockwise, past the top, to { $label } at { $end }.
hashes-bytes =
    { $function } of the { $count } { $count ->
        [one] byte
       *[other] bytes
    } { $bytes } is { $result }.
hashes-nothing = { $function } of the empty byte string is { $result }.
chain-caption = How "{ $key }" finds its owner.
stage-key = Key
stage-hash = Hash
stage-hash-tag = Hash tag
stage-token = Token
stage-shard = Shard
stage-slot = Slot
stage-remainder = Remainder
stage-next-point = Next point
stage-nearest-point = Nearest point
stage-next-token = Next token
stage-worker = Worker
stage-server = Server
stage-host = Host
stage-master = Master
stage-node = Node
stage-partition = Partition
option-key-type = Key type
option-shards = Shards
option-size = Table size (a prime)
option-probes = Probes
option-factor = Load factor
option-min-ring-size = Minimum ring size
option-max-ring-size = Maximum ring size
option-order = Order of CLUSTER NODES
option-num-tokens = Tokens for a new node
option-replication = Replicas per datacenter
option-removal = Worker removal
option-hash = Hash
option-distribution = Distribution
option-hash-tag = Hash tag
option-auto-eject-hosts = Eject failed servers
option-failed-servers = Failed servers
option-haproxy-ring = Ring of version
option-ignore-query = Ignore the query string
option-uri-depth = URI depth
option-uri-length = URI length
option-default-weight = Default weight

## Ring

ring-title = Hash ring
ring-name = the hash ring
ring-capitalized-name = The hash ring
ring-description = Each key belongs to the next node on the ring, so a change moves only the adjacent arcs.
ring-space = positions
ring-nodes = nodes

## Modulo

modulo-title = Modulo
modulo-name = modulo
modulo-capitalized-name = Modulo
modulo-description = The hash modulo the node count selects the node, so changing the count moves most keys.
modulo-space = hashes
modulo-nodes = nodes
modulo-remainder = { $position } % { $modulus } = { $remainder }, which is { $owner }.
modulo-change = hash % { $before } → % { $after }
modulo-steady = hash % { $modulus }

## Jump hash

jump-title = Jump hash
jump-name = jump hash
jump-description = Even shares with no table, but only the last node can leave cheaply.
jump-space = buckets
jump-nodes = nodes
jump-capitalized-name = Jump hash
jump-renumbered = Buckets are identified by number: { $name } changes from bucket { $before } to { $after }, and the nodes after it are renumbered too, so their keys move.
jump-unhashed = With keyType bigint each key's integer value is used directly, so the selected hash, explicit hashes and clustering have no effect.
jump-hops = From { $position } it jumps through buckets { $path }. The next jump would pass the last of { $count }, so it stays on { $owner }.
jump-no-hops = From { $position } it starts in bucket { $path }. Its first jump would pass the last of { $count }, so it stays on { $owner }.
jump-hops-caption = "{ $key }" jumps forward until the next jump would pass the last bucket.
jump-cost-caption = The share of its keys that each node loses when the buckets are renumbered: { $share } of all keys are expected to move.
jump-loses = bucket { $before } → { $after }, loses { $share }
jump-leaves = bucket { $bucket }, leaves

## Rendezvous hashing

rendezvous-title = Rendezvous hashing
rendezvous-name = rendezvous hashing
rendezvous-description = Every node scores the key and the highest score wins, so a lookup visits every node.
rendezvous-space = scores
rendezvous-nodes = nodes
rendezvous-capitalized-name = Rendezvous hashing
rendezvous-winner = For position { $position }, { $name } has the highest score, { $score }.
rendezvous-runner-up = { $name } is the runner-up with { $score }, and takes over if the winner leaves.
rendezvous-caption = Every node's score for "{ $key }". The highest wins.
rendezvous-top-caption = The best { $shown } of { $total } scores for "{ $key }". The highest wins.
rendezvous-first = { $score }, winner
rendezvous-second = { $score }, runner-up
rendezvous-score = { $score }

## Maglev

maglev-title = Maglev
maglev-name = Maglev
maglev-description = Nodes take turns to fill a lookup table: near-perfect balance, at the cost of a little extra movement.
maglev-space = slots
maglev-nodes = nodes
maglev-not-prime = Maglev's table size must be a prime, but { $size } is not; the nearest smaller prime is { $prime }
maglev-rebuilt = Any change rebuilds the lookup table, so a few slots can move between nodes that did not change.
maglev-crowded = There are { $nodes } nodes but only { $slots } slots, so some nodes own no keys.
maglev-slot = That % { $size } is slot { $slot }, which { $owner } holds.
maglev-fill-caption = The nodes take turns to claim their preferred empty slot, until all { $size } are full. The slot of "{ $key }" is outlined.
maglev-small-fill-caption = The nodes take turns to claim their preferred empty slot. This table of { $size } illustrates the real one of { $real_size }; the slot that "{ $key }" would have here is outlined.
maglev-change-caption = { $moved } of these { $total } slots change owner, { $needless } of them between unchanged nodes (outlined).

## Multi-probe hashing

multi-probe-title = Multi-probe
multi-probe-name = multi-probe hashing
multi-probe-description = One point per node and several probes per key: the probe nearest to a node wins.
multi-probe-space = positions
multi-probe-nodes = nodes
multi-probe-capitalized-name = Multi-probe hashing
multi-probe-closest = Probe { $probe } of { $count } has the shortest walk: from { $start } to { $owner } at { $end }.
multi-probe-caption =
    The { $count } { $count ->
        [one] probe
       *[other] probes
    } of "{ $key }". The shortest walk to a node wins.

## Bounded loads

bounded-loads-title = Bounded loads
bounded-loads-name = bounded loads
bounded-loads-description = The ring with a cap on each node: a key that meets a full node walks on.
bounded-loads-space = positions
bounded-loads-nodes = nodes
bounded-loads-capitalized-name = Bounded loads
bounded-loads-order = Key order matters: keys are inserted one at a time, from scratch in each state, and a key that reaches a full node continues to the next.
bounded-loads-arrives = It is key number { $number } to arrive, at { $position }.
bounded-loads-unlisted = It is not among this figure's keys, so it arrives after them all, at { $position }.
bounded-loads-stays = It stays on the first node that it meets, { $name }, whose cap is { $cap }.
bounded-loads-overflows = { $name } is already at its cap of { $cap }, so the key walks on to { $label } at { $position }.
bounded-loads-load = { $load } of { $cap }
bounded-loads-caps-caption =
    Keys against the cap, for the fullest nodes. { $full } of { $total } { $full ->
        [one] is
       *[other] are
    } full.
bounded-loads-home-caption = "{ $key }" stays on { $first }, the first node that it meets.
bounded-loads-overflow-caption = "{ $key }" finds { $first } full, and walks on to { $owner }.

## Citus

citus-title = Citus
citus-name = Citus
citus-description = Rows hash into a fixed number of shards, and whole shards move between workers.
citus-space = shards
citus-nodes = workers
citus-rebalancer = Adding a worker includes a rebalance with by_shard_count. Citus's default, by_disk_size, depends on your data and may move other shards.
citus-removal-drain = A worker is removed with citus_drain_node, which assigns its shards round-robin. This is read from the source, and not verified against Citus.
citus-removal-rebalance = A worker is removed by setting shouldhaveshards to false and rebalancing. This is read from the source, and not verified against Citus.
citus-few-shards =
    There are { $workers } workers but only { $shards } { $shards ->
        [one] shard
       *[other] shards
    }, so some workers hold no data.
citus-down = { $name } has failed but keeps its shards: their rows are unavailable until it recovers or a standby takes over.
citus-shard = That is in shard { $shard }, which covers { $first } to { $last } and is on { $owner }.
citus-shards-caption =
    The table has { $count } { $count ->
        [one] shard
       *[other] shards
    }. The one that holds "{ $key }" is outlined.
citus-moves-caption =
    { $moved } of { $count } shards { $moved ->
        [one] moves
       *[other] move
    } whole, and no row changes shard. The one that holds "{ $key }" is outlined.
citus-joins-empty = "{ $name }" can't be added with shards: a worker joins a cluster empty
citus-bad-range = "{ $name }" has the shard range [{ $first }, { $last }], but a range must be ascending and within 0 to { $max }
citus-duplicate-shard = shard { $shard } is assigned twice, the second time to "{ $name }"
citus-shard-unowned = shard { $shard } has no worker; assign every shard from 0 to { $max }, or none

## nginx

nginx-title = nginx
nginx-name = nginx
nginx-description = The ring behind "hash … consistent": 160 CRC-32 points for each unit of weight.
nginx-space = positions
nginx-nodes = upstream servers
nginx-assumes = Assumes "hash … consistent", and that each name matches its server line exactly and resolves to one address.
nginx-down = { $name } is down: its points stay on the ring, and lookups skip them.
nginx-round-robin = { $share } of keys reach { $count } consecutive points of down servers. nginx falls back to round-robin for those, so they are shown with no owner.
nginx-empty-key = nginx uses round-robin for an empty key, so it has no owner

## ketama

ketama-title = ketama (libmemcached)
ketama-name = ketama
ketama-description = libmemcached's weighted ring: about 160 MD5 points per server.
ketama-space = positions
ketama-nodes = servers
ketama-assumes = Assumes libmemcached with KETAMA_WEIGHTED. Other ketama clients can differ in their labels and rounding.
ketama-default-port = Labels omit the default port: { $name } is hashed as "{ $label }".
ketama-many-servers = Not verified above { $max } servers, where Debian's build of libmemcached aborts.
ketama-down = { $name } is ejected, as with MEMCACHED_BEHAVIOR_REMOVE_FAILED_SERVERS, so the ring is rebuilt without it.
ketama-kept = { $name } has failed but stays on the ring, so the requests for its keys fail. That is libmemcached's default.
ketama-key-length = libmemcached accepts keys of 1 to { $max } bytes, but "{ $key }" has { $length }
twemproxy-title = twemproxy
twemproxy-description = A ketama ring or a remainder over servers, which are labeled by alias or address.
twemproxy-assumes = Assumes twemproxy 0.5 on x86. A server is hashed by its alias, or else by its address.
twemproxy-alias-kept = { $before } becomes { $after } under the same alias, "{ $alias }", so the new address remaps no key. Copy that server's data to it.
twemproxy-relabeled = If { $after } replaces { $before }, give it the alias "{ $alias }": a new address under the old alias remaps no key.
twemproxy-short-hash = twemproxy's crc32 has only 15 bits, so under ketama nearly every key goes to one server. crc32a is the standard CRC-32.
twemproxy-down = { $name } has failed but keeps its keys, whose requests fail: auto_eject_hosts is off.
twemproxy-ejected = { $name } is ejected, so the pool is rebuilt without it.
twemproxy-slot = { $hash } % { $count } is slot { $slot }, which { $owner } holds.
twemproxy-hash-tag = a hash tag must be two ASCII characters, but is "{ $text }"
twemproxy-same-label = "{ $first }" and "{ $second }" both have the label "{ $label }", which twemproxy rejects

## HAProxy

haproxy-title = HAProxy
haproxy-name = HAProxy
haproxy-description = Points come from server ids, and a key goes to the nearest one in either direction.
haproxy-space = positions
haproxy-nodes = servers
haproxy-assumes = Assumes "hash-type consistent" with no other arguments. Points are derived from server ids, so names and addresses have no effect.
haproxy-ring-unchecked = The ring of HAProxy 3.0 to 3.2.6 is read from the source, and not verified against the program. Later patch releases of 3.0 and 3.1 may have the standard ring.
haproxy-renumbered = Servers without an id are numbered by line: the id of { $name } changes from { $before } to { $after }, so its keys move too. Explicit ids prevent this.
haproxy-down = { $name } is down: its points are removed from the ring, and every server keeps its id.
haproxy-nearest = Mixed, that is { $position }. The nearest point in either direction is { $label } at { $point }, of server id { $id }.
haproxy-weight = "{ $name }" has weight { $weight }, but HAProxy accepts at most { $max }
haproxy-id-range = "{ $name }" has id { $id }, but HAProxy accepts ids from 1 to { $max }
haproxy-same-id = "{ $first }" and "{ $second }" both have id { $id }, which HAProxy rejects
haproxy-same-points = the ids of "{ $first }" and "{ $second }" differ by a multiple of 1,048,576, so HAProxy gives them the same points and the owner of their keys is undefined

## Envoy

envoy-ring-title = Envoy ring hash
envoy-ring-name = Envoy's ring
envoy-ring-description = A 64-bit ring whose points are reallocated whenever the hosts change.
envoy-ring-space = positions
envoy-ring-nodes = hosts
envoy-ring-assumes = Assumes XX_HASH, one priority level, one hash policy, and no locality weights or hash_balance_factor.
envoy-ring-no-port = Envoy hashes a host's address with its port. "{ $name }" has no port, so it is treated as a hash_key or a host name used for hashing.
envoy-ring-panic = Fewer than half of the hosts are healthy, so Envoy enters panic mode and keeps the failed hosts on the ring.
envoy-ring-sizes = the maximum ring size, { $max }, is below the minimum, { $min }

## Redis Cluster

redis-cluster-title = Redis Cluster
redis-cluster-name = Redis Cluster
redis-cluster-description = Keys hash into 16,384 slots, which redis-cli assigns to the masters.
redis-cluster-space = slots
redis-cluster-nodes = masters
redis-cluster-assumes = Each node is a master, and each addition or removal includes "redis-cli --cluster rebalance". Redis itself moves no slots.
redis-cluster-order-assumed = The slots that "redis-cli --cluster rebalance" picks depend on the order of CLUSTER NODES, which is assumed to match the node list. The commands on the Plan page give these slots in any order.
redis-cluster-hash-tag = "{ $key }" has a hash tag, so only "{ $tag }" is hashed, and keys with that tag share a slot.
redis-cluster-few-masters = redis-cli does not create clusters of fewer than { $min } masters; the same assignment rule is applied here.
redis-cluster-down = { $name } has failed but keeps its slots: they are unavailable unless one of its replicas takes over.
redis-cluster-slot = { $crc } % 16,384 is slot { $slot }, which { $owner } holds.
redis-cluster-order-unknown = in this step, the slot assignment depends on the order of CLUSTER NODES, which can't be known in advance; for an estimate, set Redis Cluster's option "order" to "listed"
redis-cluster-joins-empty = "{ $name }" can't be added with slots: a master joins a cluster empty
redis-cluster-bad-range = "{ $name }" has the slot range [{ $first }, { $last }], but a range must be ascending and within 0 to 16383
redis-cluster-duplicate-slot = slot { $slot } is assigned twice, the second time to "{ $name }"
redis-cluster-slot-unowned = slot { $slot } has no master; assign every slot from 0 to 16383, or none

## Cassandra

cassandra-title = Cassandra
cassandra-name = Cassandra
cassandra-description = A ring of signed 64-bit tokens, which are assigned to nodes and not hashed from their names.
cassandra-space = tokens
cassandra-nodes = nodes
cassandra-assumes = Assumes Murmur3Partitioner, a single-column partition key, and SimpleStrategy with replication factor { $replicas }. Racks and datacenters have no effect.
cassandra-assumes-topology = Assumes Murmur3Partitioner, a single-column partition key, and NetworkTopologyStrategy with { $factors }, in place of the figure's replica count.
cassandra-estimate =
    An estimate: a node without real tokens, such as { $name }, has { $count ->
        [one] one random token
       *[other] { $count } random tokens
    }. Cassandra's default allocation is more even. With the node's real tokens, the result is exact.
cassandra-empty-datacenter = The datacenter "{ $name }" has a replication factor but no nodes.
cassandra-no-datacenter = "{ $name }" has no datacenter, but several datacenters are replicated
cassandra-no-replicas = no node is in a datacenter with a replication factor above 0; "{ $name }" is in "{ $datacenter }"
cassandra-down = { $name } has failed but keeps its tokens: other replicas serve its ranges until it recovers or is removed.
cassandra-key-length = Cassandra accepts partition keys of 1 to 65,535 bytes, but "{ $key }" has { $length }
cassandra-bad-token = "{ $name }" has the token "{ $token }", which is not a signed 64-bit integer
cassandra-token-in-use = "{ $name }" has the token { $token }, which is already in use

## Kafka

kafka-title = Kafka
kafka-name = Kafka
kafka-description = Plain modulo over a topic's partitions, as the Java producer does it.
kafka-space = hashes
kafka-nodes = partitions
kafka-assumes = Each node is a partition, numbered in list order, as the Java producer sees them. Clients built on librdkafka hash differently by default.
kafka-new-records = Only new records are re-routed. Existing records stay in their partitions, so a moved key loses its ordering guarantee across the change.
kafka-down = { $name } has failed but keeps its keys: the producer does not send a keyed record to another partition.
kafka-fewer-partitions = Kafka can't reduce a topic's partition count, so "{ $name }" can't be removed
kafka-remainder = With its top bit cleared that is { $position }, and { $position } % { $modulus } = { $remainder }, which is { $owner }.

## Timeline steps

node-count =
    { $count } { $count ->
        [one] node
       *[other] nodes
    }
step-changes =
    { $count } { $count ->
        [one] change
       *[other] changes
    }
step-add = + { $name }
step-add-at = + { $name } at { $position }
step-remove = − { $name }
step-fail = { $name } down
step-recover = { $name } up
step-move = { $name } → { $position }
step-edit = Edit { $name }
step-vnodes =
    { $vnodes } virtual { $vnodes ->
        [one] node
       *[other] nodes
    }
step-set = Settings
step-order = Reorder
step-rebalance = Rebalance

## Scheme names in a figure

consistent-hashing-title = Consistent hashing
consistent-hashing-name =
    { $case ->
        [upper] Consistent
       *[lower] consistent
    } hashing
ring-vnodes-title =
    { $vnodes ->
        [0] No virtual nodes
        [one] { $vnodes } virtual node
       *[other] { $vnodes } virtual nodes
    }
ring-vnodes-name =
    { $case ->
        [upper] The
       *[lower] the
    } ring { $vnodes ->
        [0] without virtual nodes
        [one] with { $vnodes } virtual node
       *[other] with { $vnodes } virtual nodes
    }

## Captions

full-stop = .
caption-no-nodes = No node is up, so no key has an owner.
caption-one-node = { $name } is the only node, so it owns every key.
caption-even =
    { $count } nodes share the load { $basis ->
        [fair] in proportion to their weights
       *[average] evenly
    }.
caption-busiest =
    The busiest of { $count } nodes is { $name }, with { $load } { $measure ->
        [space] of keys
        [traffic] of traffic
        [bytes] of data
       *[keys] keys
    }: { $ratio } { $basis ->
        [fair] its fair share
       *[average] the average
    }.
caption-changes =
    { $count } { $count ->
        [one] change is
       *[other] changes are
    } made at once.
caption-whole-change =
    In { $steps } steps, the cluster goes from { $before } { $before ->
        [one] node
       *[other] nodes
    } to { $after }.
caption-span =
    From state { $from } to state { $to }, the cluster goes from { $before } { $before ->
        [one] node
       *[other] nodes
    } to { $after }.
caption-add =
    { $name } { $count ->
        [one] joins
       *[other] join
    }.
caption-add-at = { $name } joins at { $position }.
caption-remove =
    { $name } { $count ->
        [one] leaves
       *[other] leave
    }.
caption-fail =
    { $name } { $count ->
        [one] fails
       *[other] fail
    }.
caption-recover =
    { $name } { $count ->
        [one] recovers
       *[other] recover
    }.
caption-rename = { $name } is renamed { $new_name }.
caption-weight = { $name } gets weight { $weight }.
caption-move = { $name } moves to { $position }.
caption-set-positions = { $name } gets new fixed positions.
caption-clear-positions = { $name } returns to its hashed position.
caption-edit = { $name } is changed.
caption-order = The nodes are reordered.
caption-rebalance = The cluster is rebalanced.
caption-set-vnodes =
    The live ring goes from { $before } virtual { $before ->
        [one] node
       *[other] nodes
    } to { $after }.
caption-set-hash = The hash function changes to { $hash }.
caption-set-direction = The direction changes to { $direction }.
caption-set-replicas = The replication factor changes to { $count }.
caption-set-label = The label template changes to { $label }.
caption-balance-change =
    The busiest node goes from { $before } { $basis ->
        [fair] its fair share
       *[average] the average
    } to { $after }.
caption-remaps =
    { $scheme } remaps { $amount } { $measure ->
        [space] of keys
        [traffic] of traffic
        [bytes] of data
       *[keys] of the { $total } keys
    }
caption-remaps-next = ; { $scheme } remaps { $amount }
vnodes-balance =
    { $vnodes ->
        [0] Without virtual nodes
        [one] With { $vnodes } virtual node
       *[other] With { $vnodes } virtual nodes
    }, { $trend ->
        [down] load is more even: the busiest node drops from { $before } to { $after }
        [up] load is less even: the busiest node rises from { $before } to { $after }
       *[same] the busiest node stays at { $after }
    } { $basis ->
        [fair] its fair share
       *[average] the average
    }.
vnodes-sources =
    { $name } takes keys from { $count } { $count ->
        [one] node
       *[other] nodes
    } instead of { $before }.
vnodes-targets =
    The keys of { $name } go to { $count } { $count ->
        [one] node
       *[other] nodes
    } instead of { $before }.

## Headings, labels and legends

heading-no-owner = No owner
heading-even = Even load
heading-busiest =
    Busiest node: { $ratio } { $basis ->
        [fair] its fair share
       *[average] the average
    }
heading-remapped = remapped
heading-moved-keys =
    { $moved } of { $total } { $total ->
        [one] key
       *[other] keys
    }
heading-replicas-moved = { $share } of replicas must be streamed
key-count =
    { $count } { $count ->
        [one] key
       *[other] keys
    }
center-remapped = remapped
center-sources = from { $count } nodes
center-targets = to { $count } nodes
center-fair-share = fair share: { $share }
center-points =
    { $count ->
        [one] point
       *[other] points
    }
center-nodes =
    { $count ->
        [one] node
       *[other] nodes
    }
clockwise = clockwise
anticlockwise = anticlockwise
overloaded = overloaded
line-average = average
line-fair-share = fair
line-capacity = capacity
bar-per-node =
    { $count ->
        [1] one bar per node
       *[other] each bar: busiest of { $count }
    }
other-nodes =
    { $count } { $count ->
        [one] other
       *[other] others
    }
no-owner = no owner
legend-lanes = One lane per node, inside to outside.
legend-lanes-moved = One lane per node, inside to outside. Bright arcs moved.
legend-subject-ticks = The ticks mark the arcs of { $name }, and are not to scale.
legend-moved-ticks = Ticks mark the moved arcs, and are not to scale.
legend-band = Bright arcs moved. Outer band: previous owner.
legend-slots = Bright ranges moved. Thin bar: previous owner.
legend-band-ticks = Bright arcs moved. Outer band: previous owner (ticks are not to scale).
legend-scheme = Shown here: { $scheme }.
legend-key-dots = Dots are keys.
legend-dots = Each dot is a key.
legend-bars =
    Bars: { $measure ->
        [space] share of all keys
        [traffic] share of traffic
        [bytes] share of data
       *[keys] key count
    }.
legend-sources = Bright parts moved, colored by source.
legend-arrivals = Colored parts moved.
legend-margin =
    ± is the 95% margin of a sample of { $count } { $count ->
        [one] key
       *[other] keys
    }.
describe-space =
    { $title }: { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, { $points } { $points ->
        [one] point
       *[other] points
    }.
describe-bins = { $title }, load per node: { $loads }
magnifier-whole = The whole hash space, unrolled
magnifier-arc = { $from } → { $to } (arc { $number } of { $count })
magnifier-zoom = Magnified { $zoom }×

## Lookup panel

lookup-no-node = no node is up
lookup-remainder = { $position } % { $modulus } = { $remainder }
lookup-shard = shard { $number }
lookup-point = point at { $position }
lookup-selected = selects { $name }
lookup-moves = moves
lookup-stays = stays
ui-lookup = Each key's lookup
ui-lookup-hash = Hash
ui-lookup-rule = Rule
ui-before = Before
ui-after = After

## Jobs, state and typed input

job-archive-failed = The zip archive could not be created ({ $cause }).
job-gif-failed = The GIF could not be encoded: { $cause }
job-canvas-failed = This browser can't draw on an OffscreenCanvas.
job-keys-lost = The keys are lost: their file has changed or can no longer be read. Load it again.
job-invalid-encoding = The file is not valid { $encoding } text. Select its encoding.
job-keys-not-strings = the keys must be a list of strings
state-count-is-zero = the node count must be at least 1
state-unanswered = answer the questions about this configuration first
state-after-same = this configuration has the same nodes as the cluster, so there is no change
state-after-other-scheme = this configuration is for { $kind }, which is not the cluster's scheme; paste the cluster's configuration first
state-after-other-option = this configuration also changes "{ $option }", which is not a change of nodes and would remap most keys; plan that separately
state-unknown-lesson = There is no lesson "{ $id }". The lessons are: { $ids }.
state-unknown-page = This link names a page "{ $page }", which does not exist. It may be cut off.
state-cancelled = The computation was cancelled.
state-figure-not-in-url = the previous figure was private or too large for the URL, so it could not be restored
state-keys-too-large-to-share = these keys are too many for a link, so they stay private
input-not-integer = "{ $text }" is not a non-negative integer, such as 160
input-not-count = "{ $text }" is not of the form name: count
input-integer-too-large = { $text } exceeds the limit of 4,294,967,295
input-not-number = "{ $text }" is not a number, such as 12.5
input-out-of-range = { $text } is out of range: enter a number from { $min } to { $max }
input-ambiguous-positions = "{ $text }" could be one position or two; use a point for decimals and a space between positions

## Header

ui-page-title = Ringscope: Consistent hashing, visualized
ui-playground = Playground
ui-lessons = Lessons
ui-balance = Balance
ui-plan = Plan
ui-start-here = Start here
ui-share = Share
ui-menu = Menu
ui-language = English
ui-dark-theme = Dark theme
ui-light-theme = Light theme

## Alerts and progress

ui-alert = Nothing was changed: { $reason }
ui-alert-later-step = Nothing was changed, because step { $number } ({ $step }) would fail: { $reason }
ui-recover-drop-later-steps = Drop later steps and apply
ui-recover-edit-node = Edit { $name }
ui-recover-set-option = Set { $name } to { $value } and apply
ui-retry = Retry
ui-dismiss = Dismiss
ui-open-default = Open the default figure
ui-working = Working…
ui-loading = Loading…
ui-cancel = Cancel
ui-close = Close
ui-build-outdated = Ringscope was updated after this page loaded. Reload the page.
ui-download-failed = Part of Ringscope could not be downloaded. Check the connection and retry.
ui-file-unreadable = The file could not be read. It may have been changed or moved.
ui-fetch-failed = The file { $url } could not be downloaded.
ui-fetch-status = The file { $url } could not be downloaded: the server responded with status { $status }.
ui-fetch-from-disk = This page was opened from disk, where a browser can't read { $url }. Serve the page from a web server.
ui-worker-exited = The worker stopped unexpectedly, possibly because it ran out of memory.

## Playground

ui-intro-subject = Consistent hashing
ui-intro = {" "}remaps few keys when nodes change. Each remap is a cache miss or a data copy.
ui-add-node = Add node
ui-vnodes = Virtual nodes
ui-off = Off
ui-compare-vnodes = Off vs. { $vnodes }
ui-show-one-ring = Show one ring
ui-live-vnodes-cost = Changing the count on a live ring remaps { $moved } once: show that step
ui-scope = Compared states
ui-last-step = Last step
ui-whole-change = Whole change
ui-undo = Undo
ui-redo = Redo
ui-reset = Reset
ui-replay = Replay
ui-previous-step = Previous step
ui-next-step = Next step
ui-step-number = Step { $step } of { $total }
ui-find-key = Find a key
ui-find-key-placeholder = Find a key…
ui-magnifier = Magnifier
ui-presets = Presets
ui-compare = Compare
ui-options = Options
ui-position-of = Position of { $name }
ui-down = down
ui-remove-named = Remove { $name }
ui-previous-moved-arc = Previous moved arc
ui-next-moved-arc = Next moved arc
ui-pan-left = Pan left
ui-pan-right = Pan right
ui-zoom-out = Zoom out
ui-zoom-in = Zoom in
ui-enlarge-scheme = Draw { $title } in the large picture
ui-flows-caption = Flows between nodes. { $needless } moves between nodes that did not change.
ui-trace-before = Before: { $explanation }
ui-trace-replicas = Replicas:
ui-trace-skipped = (skips { $label })
ui-trace-no-owner = { $key } has no owner.
ui-trace-moved = { $key } moves from { $from } to { $to }.
ui-trace-stayed = { $key } stays on { $node }.
ui-trace-owner = { $key } is on { $node }.
ui-private-notice = These nodes are private. They stay out of the URL until you share them, so closing or reloading the page loses this figure.
ui-oversized-notice = This figure is too large for the URL. Save it as a file, under Share.
ui-see-balance = Compare it with random rings
ui-back-to-lesson = Back to the lesson: { $title }
ui-overloaded =
    { $name } is overloaded: it has { $load } of the load, and a capacity of { $capacity }.{ $others ->
        [0] {""}
        [one] {" "}{ $others } other node is overloaded too.
       *[other] {" "}{ $others } other nodes are overloaded too.
    }
ui-play-cascade = Play the cascade

## Tables

ui-numbers = Tables
ui-from-state = From state
ui-to-state = To state
ui-node = Node
ui-key = Key
ui-share-under = { $title }: share
ui-key-column = Keys
ui-traffic = Traffic
ui-bytes = Bytes
ui-busiest-node =
    { $title }: the busiest node is { $name }, at { $ratio } { $basis ->
        [fair] its fair share
       *[average] the average
    }.
ui-load-table = Load per node
ui-range = Range
ui-from = From
ui-to = To
ui-share-column = Share
ui-moved-arcs =
    { $count } moved { $count ->
        [one] arc
       *[other] arcs
    }
ui-zone = Zone
ui-rack = Rack
ui-datacenter = Datacenter
ui-alias = Alias
ui-address = Address
ui-server-id = Server id
ui-tokens = Tokens
ui-slots = Slots
ui-load = Load
ui-owns = Owns
ui-empty-master = { $name } has no slots.
ui-zone-table = If an entire zone fails
ui-zone-some-replicas = Keys that lose a replica
ui-zone-all-replicas = Keys that lose every replica
ui-previous-page = Previous page
ui-next-page = Next page
ui-page-range = { $first }–{ $last } of { $total }
ui-scoreboard = Scoreboard
ui-scheme = Scheme
ui-score-remapped = Remapped
ui-score-minimum = Theoretical minimum
ui-score-needless = Between unchanged nodes
ui-score-busiest = Busiest / fair share
ui-score-differs = Differs from { $title }
ui-score-memory = Memory
ui-score-lookup = Lookup
ui-score-weights = Weights
ui-replicas = Replicas
ui-score-any-removal = Any node can leave
ui-yes = yes
ui-no = no
ui-score-legend = ± is a sampled value's 95% margin, and ≈ marks an estimate. The theoretical minimum is for a scheme that is balanced before and after; an unbalanced one can move less. N is the number of nodes, P of points and K of probes.

## Panels

ui-preset-examples = Examples
ui-preset-mistakes = Common mistakes
ui-preset-own-cluster = Your cluster
ui-paste-configuration = Paste a configuration…
ui-add-nodes = Add nodes
ui-new-node-name = New node's name
ui-position = Position
ui-position-placeholder = hashed
ui-weight = Weight
ui-add = Add
ui-how-many = Node count
ui-hashing-options = Hashing
ui-hash = Hash
ui-direction = Direction
ui-scale = Scale
ui-points-per-node = Points per node
ui-label-template = Label template
ui-failure-options = Replication and failures
ui-capacity = Capacity, %
ui-distinct-zones = Replicas in distinct zones
ui-key-options = Keys
ui-key-pattern = Key pattern
ui-key-count = Key count
ui-key-clusters = Clusters
ui-key-zipf = Zipf exponent
ui-key-seed = Seed
ui-own-keys =
    This figure has { $count } { $count ->
        [one] key
       *[other] keys
    } of its own.
ui-use-generated-keys = Use generated keys
ui-trim-timeline = Timeline
ui-drop-earlier-steps = Drop earlier steps
ui-drop-later-steps = Drop later steps
ui-compare-panel = Compare schemes
ui-algorithms = Algorithms
ui-real-systems = Real systems
ui-scheme-options = Scheme options
ui-scheme-option = { $scheme }: { $option }
ui-node-panel = Edit a node
ui-name = Name
ui-fixed-positions = Fixed positions
ui-fail-node = Fail
ui-recover-node = Recover
ui-fail-zone = Fail all of { $zone }
ui-remove = Remove
ui-paste-panel = Paste a configuration
ui-paste-help = An nginx, HAProxy, twemproxy or Envoy configuration; a memcached server list; the output of nodetool ring, CLUSTER NODES or redis-cli --cluster check; or a list of names. You can paste the entire file.
ui-paste-after = Paste the edited configuration…
ui-paste-after-panel = Paste the edited configuration
ui-paste-after-help = Edit or paste the configuration as it should be. Its difference from the cluster replaces the current change.
ui-paste-apply-after = Use as the after state
ui-configuration-file = Configuration file
ui-paste-drop = Or drop a file here, up to 32 MiB.
ui-paste-too-long = The text was read, but is too long to edit here.
ui-paste-text = Configuration
ui-paste-result = Parsed result
ui-paste-block = Block
ui-paste-empty = Nothing is pasted yet. The figure changes only after you confirm.
ui-format-names = List of names
ui-format-memcached = memcached servers
ui-format-cassandra = Cassandra ring
ui-block-title = { $title }, line { $line }
ui-block-title-rejected = { $title }, line { $line } (rejected)
ui-block-summary =
    { $title }: { $count } { $count ->
        [one] node
       *[other] nodes
    }.
ui-details = Details
ui-paste-apply = Use these nodes
ui-paste-privacy = These names stay in this tab, out of the URL and of storage, until you share them.

## Share

ui-share-links = Link and embed
ui-share-appearance = What readers see
ui-own-caption = Your caption, in place of the computed one
ui-panels = Panels
ui-panel-caption = Caption
ui-panel-ring = Ring
ui-panel-bins = Load bars
ui-panel-lookup = Key lookups
ui-panel-table = Tables
ui-layout = Ring layout
ui-layout-auto = Automatic
ui-layout-band = One band
ui-layout-lanes = One lane per node
ui-share-follow-page = Snippets follow the page's language and theme
ui-share-picture = Include a picture, for print, feeds and slow links
ui-share-server-notice = Loading the figure. It needs a web server, and can't load in a page that was opened from disk.
ui-open-link = Open
ui-save-gif = Save GIF
ui-save-timeline-gif = Save GIF of every step
ui-highlight-node = Highlight
ui-share-files = Pictures and files
ui-share-private-keys = Your own keys are not shared: readers see the default keys instead.
ui-share-private-nodes = This figure has private host names. A link or snippet would contain them, and so would this page's URL.
ui-share-disclose-nodes = Share the host names
ui-share-site-url = This site's public URL
ui-share-local-site = This copy runs on your own computer, where readers can't reach it. Enter its public URL for snippets, or copy the files to your own site.
ui-share-not-public = That is not a public web URL.
ui-share-link = Link
ui-share-local-link = Link, for this computer only
ui-share-too-large = This figure is too large for a link. Save it as a file, and embed that with src.
ui-share-element = Element snippet
ui-share-iframe = Iframe snippet
ui-share-own-files = Snippet for your own copy of the files
ui-download-files = Download the files
ui-download-files-help = Unzip them beside the page that contains the snippet.
ui-preview = Preview
ui-copy = Copy
ui-copy-named = Copy: { $label }
ui-copied = Copied.
ui-copy-failed = The browser blocked the clipboard. Select the text and copy it.
ui-save-png = Save PNG
ui-save-svg = Save SVG
ui-save-scenario = Save scenario
ui-open-scenario = Open scenario
ui-scenario-json = Scenario JSON
ui-apply = Apply
ui-discard-edits = Discard edits

## Lessons

ui-lessons-intro = A short course on consistent hashing, from modulo to virtual nodes and real systems. Every number is computed from the figure beside it.
ui-answer-correct = Correct.
ui-answer-incorrect = Not quite.
ui-skip-exercise = Skip
ui-check-answer = Check
ui-marker = Marked position
ui-marker-help = Tap the ring, or use the slider:
ui-restart-slide = Start over
ui-another-problem = Another problem
ui-solution-choice = The answer:
ui-solution-owner = The key belongs to { $node }.
ui-solution-arc = The arc { $arc } moves.
ui-solution-arcs = { $count } arcs move.
ui-goal-met = Goal met.
ui-condition-met = Met:
ui-condition-unmet = Not met:
ui-next-slide = Next
ui-previous-slide = Back
ui-next-lesson = Next lesson
ui-finish-course = Finish
goal-share = The busiest node, { $name }, has { $share }. The limit is { $max }.
goal-moved = { $moved } of keys move. The limit is { $max }.
goal-failure = If { $failed } fails, { $name } has { $share }. Its capacity is { $max }.
goal-no-survivor = After one failure, no node would be left.
placeholder-moved = Share of keys that move
placeholder-moved-under = Share that moves under { $scheme }
placeholder-moved-keys = Number of keys that move
placeholder-arc = The first moved arc
placeholder-sources = Number of source nodes
placeholder-targets = Number of target nodes
placeholder-nodes-before = Number of nodes before
placeholder-nodes = Number of nodes
placeholder-keys = Number of keys
placeholder-vnodes = Virtual nodes per node
placeholder-fair = A node's fair share
placeholder-busiest = Name of the busiest node
placeholder-busiest-share = Share of the busiest node
placeholder-position = Position of { $key }
placeholder-owner = Owner of { $key }
placeholder-share = Share of { $name }
placeholder-at = Position of { $name }
editor-title = Your lesson
editor-write = Write your own lesson
editor-open = Open a lesson file
editor-copy = Edit a copy of this lesson
editor-edit = Edit this lesson
editor-add-to-lesson = Add to your lesson
editor-untitled = Untitled lesson
editor-help = Arrange a figure in the playground, and add it as a slide.
editor-lesson-title = Title
editor-slides = Slides
editor-slide = Slide { $number }
editor-add-slide = Add the figure as a slide
editor-undo = Undo lesson edit
editor-text = Text
editor-translate = Add a translation
editor-one-language = Keep only English
editor-insert-number = Insert a computed value…
editor-insert-into = Insert a computed value into: { $label }
editor-load-figure = Load its figure into the playground
editor-replace-figure = Use the playground's figure
editor-move-earlier = Move earlier
editor-move-later = Move later
editor-remove-table = Remove its table
editor-remove-slide = Remove slide
editor-exercise = Exercise
editor-no-exercise = None
editor-question = Multiple choice
editor-mark-arc = Mark the arc that will move
editor-mark-owner = Mark the traced key's owner
editor-goal = Reach a goal
editor-choice = Choice { $number }
editor-answer = Correct answer
editor-add-choice = Add a choice
editor-remove-choice = Remove the last choice
editor-predict = Hide the step until the reader answers
editor-shuffle = Shuffle the positions, so that readers can draw another problem
editor-feedback = Feedback
editor-max-share = Busiest node at most (%)
editor-max-moved = Moved at most (%)
editor-survives-failure = Survives any one failure
editor-allow = The reader may:
editor-allow-drag = drag nodes
editor-allow-add = add nodes
editor-allow-remove = remove nodes
editor-allow-vnodes = set virtual nodes
editor-play = Play
editor-share = Link or embed…
editor-save = Save lesson
editor-save-page = Save as HTML
editor-unsaved = Not saved
editor-discard = Discard
editor-unsaved-draft = Your lesson is not saved. Open it under Playground → Your lesson, and save or discard it first.
traffic-title = Traffic
traffic-pending = Simulating…
traffic-steady = { $scheme }: the hit rate stays near its mean of { $rate }.
traffic-rejects =
    { $scheme }: the lowest hit rate is { $rate }, and { $count ->
        [one] one request is
       *[other] { $count } requests are
    } unserved.
traffic-recovers = { $scheme }: the hit rate falls to { $rate }, the database peaks at { $peak }, and recovery takes { $seconds } s.
traffic-degraded = { $scheme }: the hit rate falls to { $rate } and does not fully recover; the database peaks at { $peak }.
traffic-cascade =
    { $scheme }: { $count ->
        [one] one node fails
       *[other] { $count } nodes fail
    } from overload, the hit rate falls to { $rate }, and the database peaks at { $peak }.
traffic-peak-ratio = { $ratio }× its usual load
traffic-peak-load = { $load } requests/s, from none
traffic-not-a-cache = { $schemes }: the real system stores or queues its data, so it has no such misses. This shows a cache tier with the same placement.
traffic-current-hit-rate = Hit rate { $rate }
traffic-database = Database
traffic-database-load = { $load } requests/s
traffic-current-unserved = { $count } unserved
traffic-legend-hit = Hit
traffic-legend-request = Request
traffic-legend-groups = Each box is a group of nodes, filled to its hit rate.
traffic-legend-miss = Miss
traffic-legend-unserved = Unserved
traffic-hit-rate = Hit rate
traffic-load-axis = Database load, requests/s
traffic-capacity = capacity
traffic-describe-flow = { $title }: requests going through the caches to the database
traffic-play = Play
traffic-pause = Pause
traffic-time = Time in seconds
traffic-fail-node = Fail a node
traffic-summary = Summary
traffic-summary-note = Usual values are means over the first state. Recovery runs from the step until the hit rate is within one point of its usual value.
traffic-scheme = Scheme
traffic-usual-hit-rate = Usual hit rate
traffic-lowest-hit-rate = Lowest
traffic-usual-load = Usual database load
traffic-peak = Peak
traffic-recovery = Recovery
traffic-never = not reached
traffic-seconds = Second by second
traffic-second = Second
traffic-hit-rate-under = { $title }: hit rate
traffic-save-csv = Save CSV
traffic-model-title = The model
traffic-model = Each node is an LRU cache in front of one database, and shows its own hit rate. Seeded requests pick keys in proportion to their traffic, the same for every scheme. The caches start warm. A miss goes to the database and fills the owner's cache; replicas are not used. A node that joins or recovers starts empty, and old owners keep their entries until they are evicted. Misses beyond the database's capacity, and requests with no live owner, are unserved and fill nothing. A node that exceeds its capacity for a second fails.
traffic-sample-workload = Your figure sets no keys or capacities, so this page supplies a sample workload. It becomes part of the figure when you edit it.
traffic-settings = Simulation
traffic-request-rate = Requests/s
traffic-state-duration = Seconds per state
traffic-cache-capacity = Keys per cache
traffic-database-capacity = Database capacity (requests/s)
traffic-seed = Request seed
traffic-no-limit = No limit
ui-open-in-playground = Try it in the playground

## Balance

ui-balance-intro = How evenly this ring divides the hash space, compared with many rings whose points are random.
ui-balance-continue = Continue simulating
ui-balance-pending = Not simulated yet…
ui-balance-fixed-positions = Fixed positions are ignored here: every node is placed by the hash of its name.
ui-balance-too-few-nodes = The plots need at least two live nodes. Add nodes to see them.
ui-balance-no-ring = The plots study the built-in hash ring, which is not among your schemes. The playground's scoreboard gives the balance of the others.
ui-balance-add-ring = Add the hash ring
ui-balance-question = How many virtual nodes do I need?
ui-balance-node-count = Number of nodes
ui-balance-margin = Busiest above the average, %
ui-balance-needed =
    With { $nodes } nodes, about { $vnodes } virtual { $vnodes ->
        [one] node
       *[other] nodes
    } per { $unit ->
        [weight] unit of weight
       *[node] node
    } { $vnodes ->
        [one] keeps
       *[other] keep
    } the busiest within { $margin } of { $unit ->
        [weight] its fair share
       *[node] the average
    }, in { $confidence } of rings.
ui-balance-unreachable =
    With { $nodes } nodes, even { $vnodes } virtual nodes per { $unit ->
        [weight] unit of weight
       *[node] node
    } can't keep the busiest within { $margin } of its fair share in { $confidence } of rings. Jump hash, Maglev or fixed shards can.
ui-balance-memory = That is { $points } points, which take { $size } at { $bytes } bytes each.
ui-balance-apply = Use { $vnodes } on this ring
ui-balance-method = Simulated with an ideal hash, and rounded up. Halving the margin takes about four times the points.
ui-hash-quality = Bad luck or bad hash?
ui-verdict-lucky = Good luck: only { $rank } of random rings are more even. Other names may do worse.
ui-verdict-ordinary = Neither: this is a typical ring of its size. { $rank } of random rings are more even.
ui-verdict-unlucky = Probably bad luck: { $rank } of random rings are more even, but some are worse. More virtual nodes will help.
ui-verdict-bad-hash = Bad hash: all { $rings } random rings are more even. { $hash } clusters these names, and another hash would not.
ui-verdict-bad-labels = Bad labels: all { $rings } random rings are more even, and strong hashes do no better. Different nodes likely share labels; add a separator to the template.
ui-hash-quality-details = Its spread is { $spread }, and its busiest node is { $busiest } above the average. Nine in ten random rings have a spread from { $low } to { $high }.
ui-spread = Spread
ui-busiest-excess = Busiest above the average
ui-hash-rank = Random rings more even
ui-hash-table = The same names under each hash
ui-balance-by-vnodes = More virtual nodes improve balance
ui-balance-by-vnodes-help = Spread is the coefficient of variation of the nodes' shares. For N equal nodes of k points, the formula is √((N − 1) / (Nk + 1)).
ui-balance-by-nodes = More physical nodes do not
ui-balance-by-nodes-help = Each node has less load, but the spread stays the same, and the busiest node is further above the average.
ui-plot-numbers = The numbers behind these plots
ui-plot-see-table = the table below has its numbers.

## Plan

ui-keys-source = Your keys (optional)
ui-key-file = Key file
ui-paste-keys = Paste keys
ui-pasted-keys = Pasted keys
ui-use-pasted-keys = Use these keys
ui-drop-help = Or drop a file here: text with one key per line, CSV or TSV.
ui-keys-of-figure =
    Until you load your own, the numbers here are for this figure's { $count } { $count ->
        [one] key
       *[other] keys
    }.
ui-keys-privacy = Links and snippets contain only the number of keys.
ui-disclose-keys = Put the keys themselves in the link, without sizes
ui-keys-loaded =
    { $name }: read { $rows } { $rows ->
        [one] row
       *[other] rows
    }, with { $keys } distinct { $keys ->
        [one] key
       *[other] keys
    }.
ui-keys-duplicates =
    Merged { $count } { $count ->
        [one] duplicate
       *[other] duplicates
    }.
ui-keys-empty-rows =
    Skipped { $count } empty { $count ->
        [one] row
       *[other] rows
    }.
ui-keys-keyless-rows =
    Skipped { $count } { $count ->
        [one] row
       *[other] rows
    } with no key.
ui-keys-malformed-rows =
    Skipped { $count } malformed { $count ->
        [one] row
       *[other] rows
    }.
ui-keys-blank-sizes =
    { $count } blank { $count ->
        [one] size counts
       *[other] sizes count
    } as 0.
ui-keys-not-loaded = { $name } is not loaded. { $reason }
ui-skip-malformed-rows = Skip malformed rows
ui-read-as-gbk = Read as GBK
ui-load-file-again = Load { $name } again
ui-key-type-question = These keys may be integers or UUIDs, which { $schemes } hashes differently from their text. What is the column's type?
ui-is-header = It is a header
ui-is-key = It is a key
ui-decimal-point = As in 1,234.5
ui-decimal-comma = As in 1.234,5
ui-kilobyte = 1 kB is { $bytes } bytes
ui-literal-quotes = Read quotes as text
ui-keys-repeated-headers =
    { $count } repeated { $count ->
        [one] header was
       *[other] headers were
    } skipped.
ui-keys-byte-order-marks =
    { $count } byte-order { $count ->
        [one] mark
       *[other] marks
    } at the start of a later line { $count ->
        [one] was
       *[other] were
    } removed.
ui-export-sample-keys = For the figure's { $count } sample keys. Load your keys to list those.
ui-file-preview = The first rows of { $name }
ui-column-number = Column { $number }
ui-key-column-select = Key column
ui-measure = Size or traffic
ui-measure-none = None
ui-measure-rows = Rows per key
ui-measure-unit = Counts as
ui-delimiter = Delimiter
ui-delimiter-none = One key per line
ui-delimiter-comma = Commas
ui-delimiter-semicolon = Semicolons
ui-delimiter-tab = Tabs
ui-delimiter-bar = Bars (|)
ui-title-lines = Title lines
ui-has-header = First row is a header
ui-encoding = Encoding
ui-keys-scope =
    This plan compares the start of the timeline ({ $before } { $before ->
        [one] node
       *[other] nodes
    }) with its end ({ $after } { $after ->
        [one] node
       *[other] nodes
    }, after { $steps } { $steps ->
        [one] step
       *[other] steps
    }).
ui-keys-moved = Keys moved
ui-bytes-moved = Bytes moved
ui-traffic-moved = Traffic moved
ui-replicas-streamed = Replicas to stream
ui-time-one-link = Time, one link
ui-time-parallel = Time, in parallel
ui-keys-replicated = Keys are counted by their primary replica. Owns, the bytes, the times, the flows and the downloads cover every replica.
ui-copy-rate = Copy rate, MB/s
ui-time-help = "One link" sends everything at this rate. "In parallel" lets each node send and receive at this rate, so the busiest one sets the time.
ui-keys-by-node = Each node, before and after
ui-keys-in = In
ui-keys-out = Out
ui-keys-flows = Flows between nodes
ui-keys-no-flows = Nothing has to be copied.
ui-keys-more-flows = These are the largest { $shown } of { $total } flows. The download has them all.
plan-title = Plan a resize
plan-intro = Paste your cluster, change it, and get what moves and what to apply. Nothing leaves this tab.
plan-cluster = The cluster
plan-cluster-size =
    It starts with { $count } { $count ->
        [one] node
       *[other] nodes
    }.
plan-change-title = The change
plan-nodes-help = Select a node to edit it, or × to remove it.
plan-result = The result
plan-no-change = There is no change yet. Add, edit or remove a node.
plan-awaits-key-type = The result depends on the type of your keys. Select it above.
plan-difference = Difference
plan-change = Change
plan-added = added
plan-added-at = added at position { $index }
plan-removed = removed
plan-edited = edited
plan-recovered = up again
plan-renamed = was { $name }
plan-moved-in-list = position { $before } → { $after }
plan-summary-share =
    { $title }: { $share } of keys { $replicated ->
        [yes] get a new primary replica
       *[no] move
    }.
plan-summary-keys =
    { $title }: { $moved } of { $total } keys { $replicated ->
        [yes] get a new primary replica
       *[no] move
    } ({ $share }).
plan-summary-traffic = They carry { $share } of the traffic.
plan-summary-replicas = { $share } of all replicas are streamed.
plan-summary-bytes = That is { $bytes } to copy.
plan-totals = Totals
plan-share-moved = Share of keys moved
plan-share = Share of keys
plan-primary-share = Primary share
plan-sample-keys = Of { $count } sample keys
plan-assumptions = Assumptions
plan-assumes-uniform = No keys are loaded, so shares assume keys that hash evenly.
plan-assumes-load = Bytes assume that each node's Load is spread evenly over its ranges, and belongs to this keyspace.
plan-assumes-rate = Times assume { $rate } MB/s: over one link, or in parallel for every node at once.
plan-apply = What to apply
plan-apply-block = Put this in place of the current configuration block, and reload or restart the proxy. Check each new name and address first.
plan-apply-script = Run these in order, with your own connection options, once any new node is up. Check each new name and address first.
plan-apply-failed = This can't be written: { $reason }.
plan-report = Change report
plan-report-help = This plan as one file for a ticket. It has your node names, and no keys unless you include them.
plan-report-keys = Include the hottest keys
plan-report-title = Change report: { $title }
ui-hottest-keys = The hottest keys
ui-downloads = Downloads
ui-export-as = { $title } as { $format }
ui-export-keys = Moved keys
ui-export-keys-help = Each key with its old and new node; with replicas, every replica to stream.
ui-export-ranges = Moved ranges
ui-export-ranges-help = Each range of positions that changes node, both ends included.
ui-export-no-ranges = This scheme moves individual keys, so it has no ranges.
ui-export-flows = Flows
ui-export-flows-help = How much each node sends to each other node.
ui-export-saved =
    Saved { $name }: { $rows } { $rows ->
        [one] row
       *[other] rows
    }.{ $escaped ->
        [0] {""}
        [one] {" "}Escaped { $escaped } cell that would run as a formula.
       *[other] {" "}Escaped { $escaped } cells that would run as a formula.
    }
ui-export-safety = In a CSV, a key that a spreadsheet would run as a formula gets a leading apostrophe. The JSON is always exact.

## Balance plots

plot-own = This ring
plot-band = 90% of random rings
plot-formula = Formula
plot-now = Now: { $value }
plot-vnodes = Virtual nodes per node
plot-nodes = Physical nodes
plot-by-vnodes = by virtual nodes, with { $count } nodes
plot-by-nodes =
    by nodes, with { $count } { $count ->
        [one] point
       *[other] points
    } each
plot-spread = Spread { $subtitle }
plot-busiest = Busiest node { $subtitle }
plot-spread-axis = Spread of the nodes' shares
plot-busiest-axis = Busiest node, above the average
plot-luck = This ring among { $count } random rings of its size
plot-rings = Number of rings
plot-ideal = { $count } random rings
plot-log = { $label } (log scale)
