### Every locale has the same message ids. Integer arguments are grouped in thousands.

## JSON structure

bad-json = 不是有效的 JSON（{ $cause }）
duplicate-key = 该键在同一对象中重复出现
invalid-value = 无效的值（{ $cause }）
not-utf8 = 文件不是 UTF-8 文本：第 { $offset } 个字节无法解码。请另存为 UTF-8。
newer-version = 版本 { $version } 需要更新的 Ringscope；当前只能读取版本 { $supported }
no-such-version = 不存在版本 { $version }，请使用 { $supported }
expected-object = 应为对象，实际是 { $found }
expected-list = 应为列表，实际是 { $found }
expected-string = 应为字符串，实际是 { $found }
expected-number = 应为数字，实际是 { $found }
expected-integer = 应为非负整数，实际是 { $found }
expected-boolean = 应为 true 或 false，实际是 { $found }
expected-pair = 应为 [起点, 终点]，实际是 { $found }
expected-name-or-object = 应为名称或对象，实际是 { $found }
expected-text = 应为字符串，或包含 en 和 zh-CN 字段的对象，实际为 { $found }
expected-magnifier = 应为 true、false 或包含 first 和 last 字段的对象，实际为 { $found }
expected-position = 应为十进制整数形式的位置，实际为“{ $found }”
count-in-step = count 只能用于场景的 nodes；步骤中的节点请逐个列出
count-with-positions = 带有 count 的节点不能设置 at、tokens、slots 或 shards
expected-choice = { $found } 不是可选值之一：{ $allowed }
unknown-field = 未知字段；此处可用的字段有：{ $allowed }
missing-field = 缺少这个必填字段
one-change = 一项变更必须恰好包含 add、remove、edit、set、fail、recover、order、rebalance 之一，但这里有 { $count } 个；多项变更请放在列表中
order-repeats-node = “{ $name }”出现了两次
order-omits-node = 顺序必须列出所有节点，但缺少“{ $name }”
too-many-entries = { $count } 个条目超过了上限 { $max }

## Scenario validation

no-such-node = 没有名为“{ $name }”的节点
duplicate-name = 已经有名为“{ $name }”的节点
empty-name = 名称不能为空
already-failed = “{ $name }”已经处于故障状态
not-failed = “{ $name }”没有发生故障
expected-positive = 应为不小于 1 的整数，实际是 { $found }
zero-weight = “{ $name }”的权重为 0，而 { $scheme } 不支持零权重
missing-placeholder = 模板“{ $template }”必须包含占位符 { $placeholder }
outside-hundred-scale = { $value } 超出范围：该刻度下的位置为 0 到 100
outside-full-scale = { $value } 超出范围：该刻度下的位置为 0 到 4,294,967,295 的整数
out-of-range = 应为 { $min } 到 { $max } 之间的数，实际是 { $found }
out-of-integer-range = 应为 { $min } 到 { $max } 之间的整数，实际是 { $found }
bad-capacity = 应为总负载的占比，大于 0 且不超过 1（100%），实际是 { $found }
conflicting-hashes = 键“{ $key }”被指定了两个不同的哈希值
no-schemes = 至少需要一种方案
no-such-scheme = 没有“{ $kind }”这种方案；可用的有：{ $allowed }
no-such-state = 没有状态 { $state }，最后一个是 { $last }
not-bigint = “{ $key }”不是 64 位整数，而 keyType bigint 要求整数；请改用 {"{"}i{"}"} 这样的键模式，或改用 keyType text
not-int = “{ $key }”不是 32 位整数，而 keyType int 要求如此
not-uuid = “{ $key }”不是 UUID，而 keyType uuid 要求如此
not-ip = “{ $key }”不是 IP 地址，而 keyType ip 要求如此
rebalance-while-down = 再平衡要求所有节点在线，而“{ $name }”已故障；请先恢复它
history-conflict = 丢弃之前的步骤会改变键的归属：schemes 中的多个 { $scheme } 条目要求同一节点取不同的值；请只保留其中一个
balance-needs-nodes = 负载分布分析至少需要两个在线节点，实际只有 { $count } 个。请先添加节点。
plan-no-ranges = 在该方案下，这次变更按单个键迁移，没有可导出的区间。

## Limits

limit-integer = { $value } 超过了整数的上限 4,294,967,295
limit-nodes = { $value } 个节点超过了上限 { $max }
limit-vnodes = 每单位权重 { $value } 个虚拟节点超过了上限 { $max }
limit-points = 环上 { $value } 个点超过了上限 { $max }
limit-total-points = 各方案的点数合计 { $value }，超过上限 { $max }
limit-replicas = 点数乘以副本数为 { $value }，超过了上限 { $max }
limit-keys = 生成 { $value } 个键超过了上限 { $max }
limit-steps = { $value } 个步骤超过了上限 { $max }
limit-schemes = { $value } 种方案超过了上限 { $max }
limit-name = 名称长 { $value } 字节，超过了上限 { $max }
limit-template = 模板长 { $value } 字节，超过了上限 { $max }
limit-text = 场景文本有 { $value } 字节，超过了上限 { $max }（4 MiB）
limit-caption = 文本长度 { $value } 字节，超过上限 { $max }
limit-slides = 幻灯片数量 { $value } 超过上限 { $max }
limit-simulated-seconds = 模拟时长 { $value } 秒（状态数 × secondsPerState × 方案数）超过上限 { $max }
limit-simulated-requests = 模拟请求数 { $value }（秒数 × requestsPerSecond × 方案数）超过上限 { $max }
limit-simulated-placements = 键的定位次数 { $value }（键数 × 状态及可能的故障数 × 方案数）超过上限 { $max }
limit-cache-entries = 缓存条目最多可达 { $value }，超过上限 { $max }；请减少键或方案，或设置 cacheCapacity
limit-animation = 动画包含 { $value } 个步骤，超过上限 { $max }
lesson-no-slides = 课程至少需要一张幻灯片
lesson-several-exercises = 一张幻灯片只能包含 choices、mark 和 goal 中的一项
lesson-choices = 问题需要 2 到 { $max } 个选项，实际有 { $count } 个
lesson-no-controls = 目标至少需要允许一种操作
lesson-controls-in-question = 带有 choices 或 mark 的幻灯片不能允许操作，因为编辑可能改变答案
lesson-private = 课程用于分享，但该图含有未公开的主机名；请先在“分享”中公开
lesson-shuffle = 随机出题需要 1 到 { $max } 个固定位置，该图有 { $count } 个
lesson-table-size = 表格有 { $count } 个单元格，超过上限 { $max }
lesson-row-width = 该行有 { $count } 个单元格，而表头有 { $expected } 个
lesson-mark-needs-ring = 标记题需要以环形绘制的方案
lesson-mark-needs-step = 标记迁移的弧需要图中有一个步骤
lesson-mark-needs-key = 标记所属节点需要一个被追踪的键（“查找键”或 view.key）
lesson-mark-nodes = 标记所属节点需要 2 到 { $max } 个在线节点，该图有 { $count } 个
lesson-empty-goal = 目标至少需要 maxShare、maxMoved 和 survivesFailure 中的一项
lesson-needs-capacity = “承受故障”需要图中设置容量
limit-configuration = 配置文本有 { $value } 字节，超过了上限 { $max }（32 MiB）
limit-file = 文件有 { $value } 字节，超过了上限 { $max }（1 GiB）
limit-file-keys = { $value } 个键超过了单个文件的上限 { $max }

## Links

link-damaged = 这个链接不完整或已损坏。请重新获取并完整复制。
link-newer = 这个链接由更新版本的 Ringscope 生成。

## Configuration import

config-unknown = 未识别出支持的格式。请粘贴 nginx upstream、HAProxy backend、twemproxy 服务器池、Envoy 集群、memcached 服务器列表，nodetool ring、CLUSTER NODES 或 redis-cli --cluster check 的输出，或名称列表。
config-placeholder = 第 { $line } 行：“{ $text }”含有模板占位符，不是实际参与哈希的文本。请粘贴渲染后的文件。
config-bad-yaml = 第 { $line } 行：YAML 无效或不完整：{ $cause }
config-not-utf8 = 第 { $line } 行：名称中含有非 UTF-8 字节。请将文件另存为 UTF-8。
config-many-blocks = 配置块的数量超过了上限 { $max }。请只粘贴需要的那一个。
config-no-nodes = 第 { $line } 行：这个块里没有服务器。
config-bad-name = 第 { $line } 行：名称长度必须在 1 到 { $max } 字节之间，实际是 { $length } 字节。
config-duplicate = 第 { $line } 行：“{ $name }”已在第 { $first_line } 行出现。请只保留一处；如需增加份额，请设置权重。
config-unsupported = 第 { $line } 行：“{ $text }”可能影响键的分布，暂不支持。删除后可查看不含该配置时的分布。
config-syntax = 第 { $line } 行：无法解析“{ $text }”，内容可能被截断或有拼写错误。
config-bad-number = 第 { $line } 行：“{ $text }”必须是 { $min } 到 { $max } 之间的整数。
config-other-file = 第 { $line } 行：“{ $text }”引用了另一个文件。请用该文件的内容替换这一行。
config-wrapped = 第 { $line } 行只有一个数字，可能是终端自动换行造成的。请加宽窗口后重新复制，或从文件中复制。
config-key-is = 第 { $line } 行对 { $expression } 做哈希。这里的键就代表这个值，须与实际参与哈希的内容完全一致。
config-under-load = 第 { $line } 行：设置“{ $text }”后，达到连接上限的服务器会把请求转给其他服务器。图中假定所有服务器都未达到上限。
nginx-unclosed = 第 { $line } 行：这个块缺少右花括号，可能漏掉了服务器。请粘贴完整的块。
nginx-no-semicolon = 第 { $line } 行末尾缺少分号。
nginx-method = 第 { $line } 行：“{ $text }”不是一致性哈希。改成“hash { $key } consistent;”即可查看改用后的效果。
nginx-backup = 第 { $line } 行：nginx 不允许在“hash”之后使用“backup”。请删除该服务器，或把 hash 指令移到它下方。
nginx-backup-skipped = 第 { $line } 行：只要有主服务器可用，备用服务器就不会收到键，因此未计入。
nginx-lua = 第 { $line } 行使用了 Lua 负载均衡器，键的分配由其代码决定。这里只支持 nginx 自带的“hash … consistent”。
nginx-no-hash = 没有找到“hash … consistent”指令，nginx 会使用轮询。图中假定已配置该指令。
haproxy-no-defaults = 第 { $line } 行：上方没有名为“{ $name }”的 defaults 段。请一并粘贴。
haproxy-many-templates = 第 { $line } 行：模板生成的服务器数量超过了上限 { $max }。请只粘贴需要的 backend。
haproxy-live-weight = 第 { $line } 行：“{ $setting }”可能在运行时改变权重。图中使用配置里写明的权重。
haproxy-duplicate-id = 第 { $line } 行：id { $id } 已被另一台服务器使用。
haproxy-balance = 第 { $line } 行：不支持“{ $text }”。支持的方法有 balance source、uri、url_param、hdr、rdp-cookie，以及对文本样本的 hash。
haproxy-backslash = 第 { $line } 行以反斜杠结尾，但 HAProxy 不支持续行。请把这两行合并。
haproxy-key-is-address = 第 { $line } 行对客户端地址做哈希，因此每个键都是一个 IP 地址。
haproxy-key-is-uri = 第 { $line } 行：每个键是从第一个斜杠开始的请求 URI，并按“balance { $expression }”的规则截断。
haproxy-state-file = 第 { $line } 行：状态文件可以修改权重或下线服务器。请据此把相应服务器设为故障或调整权重。
haproxy-template = 第 { $line } 行：假定 server-template 的每个槽位都已填充。未填充的槽位请标记为故障。
haproxy-version = 假定 HAProxy 版本不在 3.0 到 3.2.6 之间。若是这些版本，请把选项“ring”设为“3.0-3.2.6”。
envoy-policy = 第 { $line } 行：该集群的策略是 { $policy }，不是一致性哈希。支持 RING_HASH 和 MAGLEV。
envoy-dns = 第 { $line } 行：Envoy 哈希的是“{ $host }”解析出的 IP 地址，而文件中没有这些地址。请替换为实际地址。
envoy-no-hostname = 第 { $line } 行：已设置 use_hostname_for_hashing，但该集群有端点没有 hostname。
envoy-priorities = 未计入低优先级的端点。只有优先级 0 不健康时，它们才会收到键。
haproxy-hash-type = 第 { $line } 行：不支持此处的“{ $text }”：backend 必须使用“hash-type consistent”和默认哈希函数。修改后即可预览分布。
haproxy-no-hash = 缺少基于哈希的“balance”或“hash-type consistent”，HAProxy 不会使用一致性哈希。图中假定两者均已配置。
haproxy-backup = 第 { $line } 行：只要还有其他服务器在线，备用服务器就只占用 id 而不接收键，所以按权重 0 显示。
haproxy-only-backups = 第 { $line } 行：只剩备用服务器可用，暂不支持这种情况。
cassandra-status-output = 第 { $line } 行来自“nodetool status”，其中没有令牌。请粘贴“nodetool ring”的输出。
cassandra-no-header = 第 { $line } 行：缺少这些行上方的表头和最后一个 token，输出可能不完整。请粘贴“nodetool ring”的完整输出。
cassandra-inferred-replicas = Owns 列之和为 { $count }00%，据此推测副本数为 { $count }。
cassandra-not-normal = 第 { $line } 行：{ $address } 处于“{ $state }”状态，它的区间正在迁移。请等所有节点都是“Normal”后再粘贴。
cassandra-not-murmur = 第 { $line } 行：“{ $token }”不是 Murmur3Partitioner 的令牌，而 Ringscope 只支持这种分区器。也可能是这一行不完整。
cassandra-token-repeated = 第 { $line } 行：令牌 { $token } 重复出现。
cassandra-truncated = 第 { $line } 行表明环的最后一个令牌是 { $token }，但没有哪一行包含它。输出不完整，请全部粘贴。
cassandra-one-replica = 输出中不含副本因子，图中先按副本因子为 1 显示。
redis-migrating = 第 { $line } 行：“{ $slot }”是正在迁移的槽，它的键分布在两个节点上。请在迁移结束后再粘贴。
redis-duplicate-slot = 第 { $line } 行：槽 { $slot } 已属于另一个主节点。
redis-slot-unowned = 没有主节点拥有槽 { $slot }。输出可能不完整或被自动换行，请全部粘贴。
redis-others = 已跳过 { $count } 个没有槽的节点（从节点或不可达的主节点），只显示其余主节点。
memcached-client = 假定使用 libmemcached 的加权 ketama（ketama_weighted，PHP 中为 OPT_LIBKETAMA_COMPATIBLE）。未启用时 libmemcached 使用取模，其他客户端的哈希环也各不相同。
memcached-other-client = 这看起来是 { $client } 客户端，它的哈希环与 libmemcached 的不同。图中使用 libmemcached 的 ketama，因此具体的键会落在别的服务器上。
memcached-not-server = 第 { $line } 行：“{ $text }”位于服务器列表中，但不是 host:port 形式的字面值。请改写或删除它。
memcached-unclosed = 第 { $line } 行：有括号未闭合，可能缺少部分服务器。请粘贴完整的列表。
memcached-weight-list = 第 { $line } 行：这个权重列表无法与服务器对应。请只粘贴一个服务器列表，每台服务器一个权重。
twemproxy-no-pool = 这些是 twemproxy 的服务器行。请粘贴完整的池，因为分布由它的 hash 和 distribution 决定。
memcached-port-or-weight = 第 { $line } 行：“{ $text }”既可能是端口，也可能是权重。请写成 host:port，再跟权重。
names-weights = 权重需要虚拟节点才能生效，所以每单位权重设为 { $vnodes } 个虚拟节点。
question-haproxy-version = 运行的是哪个 HAProxy 版本？3.0 到 3.2.6 的哈希环与其他版本不同。
answer-haproxy-standard = 2.x 及更早，或 3.2.7 及更新
answer-haproxy-remixed = 3.0 到 3.2.6
question-filled-slots = 模板槽位 { $first } 到 { $last } 中哪些已有地址？请填写编号，例如 1-3, 5。
question-replication-factor = 该 keyspace 在 { $datacenter } 的副本数是多少？
question-replication-strategy = 该 keyspace 使用哪种复制策略？
answer-bad-number = “{ $text }”必须是 { $min } 到 { $max } 之间的整数
rewrite-failed = 无法在不改变含义的前提下把这些节点写入该配置块；请手动编辑，再作为变更后的配置粘贴
rewrite-template = “{ $name }”来自 server-template，无法单独修改；若要模拟 DNS 变化，请把它设为故障或恢复
rewrite-other-option = 选项“{ $option }”与粘贴的配置不一致；请在配置中修改后重新粘贴
rewrite-bad-word = “{ $text }”含有不能安全写入配置的字符；请只使用字母、数字和 . - _ : /
rewrite-no-address = “{ $name }”没有 host:port 形式的地址
commands-bad-address = “{ $name }”不是 host:port 形式的地址
commands-bad-name = “{ $name }”含有控制字符或反斜杠，不能安全写入 SQL
commands-not-reshard = redis-cli reshard 总是迁移主节点编号最小的槽，因此无法得到这种槽分配

## Key files

file-binary = 这是工作簿或其他二进制文件，不是文本。请另存为“CSV UTF-8”或先解压，再选择得到的文件。如果它是 UTF-16 文本，请选择相应的编码。
file-no-keys = 文件中没有键，或键所在列为空。
file-open-quote = 第 { $line } 行的引号没有闭合。请修正这一行，或改为每行一个键。
file-row-width = 第 { $line } 行有 { $count } 个单元格，而表格有 { $expected } 列。请检查分隔符和标题行数，或跳过格式错误的行。
file-bad-size = 第 { $line } 行：“{ $text }”不是 1234、0.5 或 8 KiB 这样的大小。请选择其他大小列，或跳过格式错误的行。
file-ambiguous-separator = 第 { $line } 行：“{ $text }”中的分隔符既可能是千位分隔符，也可能是小数点。数字是哪种写法？
file-ambiguous-unit = 第 { $line } 行：大小“{ $text }”的单位（写在单元格或列名中）可能是 1,000 的倍数，也可能是 1,024 的倍数。PostgreSQL 和 Redis 用的是 1,024。
file-stray-quote = 第 { $line } 行在右引号之后还有文本，引号可能是键的一部分。
file-literal-quotes = 引号按普通文本读取。
file-listing-row = 第 { $line } 行：“{ $text }”不是该列表中的一行。请删除它，或只保存列表本身。
file-binary-key = 第 { $line } 行是二进制键。只支持 UTF-8 键。
file-key-report = 这是 redis-cli --bigkeys、--memkeys 或 --hotkeys 的报告，不是键列表。请使用 redis-cli --scan 的输出。
file-json = 这是 JSON，不是键列表。请每行保存一个键，例如使用 jq -r '.[]'。
file-quoted-lines = 每一行都带引号。选择逗号作为分隔符可去掉引号；如果引号是键的一部分，请选择不分隔。
file-header = 第一行“{ $text }”按表头读取。
file-which-header = 第一行“{ $text }”可能是表头，也可能是键。它是哪一种？
file-total-row = 最后一行“{ $key }”像是合计行。可以跳过它；如果它确实是键，请把它移到前面。
file-title = 已跳过 { $count } 行标题：“{ $text }”。
file-which-delimiter = 无法确定分隔符。请选择列分隔符。
file-tabs-in-text = 行中含有制表符，可能是列分隔符，也可能是键的一部分。请选择读取方式。
file-maybe-table = 每一整行被当作一个键。如果这是表格，请选择分隔符。
file-maybe-header = 第一行“{ $text }”被当作键。如果它是列名，请勾选“第一行是表头”。
file-other-key = 键取自第一列“{ $first }”。如果键在“{ $other }”列，请把它选为键所在列。
file-key-spaces = 第 { $line } 行：键“{ $key }”的开头或结尾有空格，空格会保留并参与哈希。
file-key-rounded = 第 { $line } 行：键“{ $key }”像是被电子表格舍入过的长数字。请把这一列按文本导出。

## Durations

duration-seconds = { $value } 秒
duration-minutes = { $value } 分钟
duration-hours = { $value } 小时
duration-days = { $value } 天
duration-under-a-second = 不到 1 秒

## Notes on any scheme

ignores-weight = 权重对该方案无效。
ignores-vnodes = 虚拟节点对该方案无效。
ignores-label = 标签模板对该方案无效。
ignores-at = 固定位置对该方案无效。
ignores-direction = 方向对该方案无效。
ignores-hash = 所选的哈希函数无效：该方案使用自己的哈希函数。
ignores-given-hash = 显式指定的哈希值无效：该方案对键名做哈希。
ignores-clusters = 键的聚集设置无效：该方案对键名做哈希。
ignores-replicas = 副本数无效：该方案只把每个键分配给一个节点。
ignores-zones = 该方案不会把副本分散到不同的可用区。
ignores-id = HAProxy 的服务器 id 对该方案无效。
ignores-alias = twemproxy 别名对此方案无效。
ignores-tokens = Cassandra 的令牌对该方案无效。
ignores-slots = Redis 的槽对该方案无效。
ignores-shards = Citus 的分片对该方案无效。
weight-needs-vnodes = 虚拟节点关闭时，权重不起作用。
label-needs-vnodes = 虚拟节点关闭时，标签模板不起作用。
private-keys = 这张图原本使用私有的键，它们没有随图分享。这里用默认的键代替。
rehashed = 更换哈希后每个键的位置都变了，因此没有可比较的弧。
sampled = 抽样结果：基于 { $count } 个键测得。
labels-collide = { $winner } 和 { $loser } 都生成了标签“{ $label }”，因此 { $loser } 失去了这个点。
points-collide = “{ $label }”和“{ $other_label }”哈希到同一位置，因此 { $loser } 失去了这个点。
points-lost = 共有 { $count } 个点因冲突而丢失：{ $nodes }
points-rescaled = { $count } 个未改动的节点点数发生了变化（{ $name }：{ $before } → { $after }），因此键可能在未改动的节点之间迁移。
share-too-small = { $name } 的权重占比太小，分不到任何点，因此不拥有任何键。
hashed-as-number = 键按二进制整数哈希，因此整数 42 与字符串“42”的位置不同。

## Key traces and diagrams of any scheme

position-is = 它的位置是 { $position }。
walks-clockwise = 从 { $position } 顺时针走到位于 { $end } 的 { $label }。
walks-clockwise-past-zero = 从 { $position } 顺时针越过起点，走到位于 { $end } 的 { $label }。
walks-anticlockwise = 从 { $position } 逆时针走到位于 { $end } 的 { $label }。
walks-anticlockwise-past-zero = 从 { $position } 逆时针越过起点，走到位于 { $end } 的 { $label }。
hashes-bytes = 对 { $count } 个字节 { $bytes } 计算 { $function }，得到 { $result }。
hashes-nothing = 对空字节串计算 { $function }，得到 { $result }。
chain-caption = 键“{ $key }”的定位过程。
stage-key = 键
stage-hash = 哈希值
stage-hash-tag = 哈希标签
stage-token = 令牌
stage-shard = 分片
stage-slot = 槽
stage-remainder = 余数
stage-next-point = 下一个点
stage-nearest-point = 最近的点
stage-next-token = 下一个令牌
stage-worker = 工作节点
stage-server = 服务器
stage-host = 主机
stage-master = 主节点
stage-node = 节点
stage-partition = 分区
option-key-type = 键类型
option-shards = 分片数
option-size = 表大小（质数）
option-probes = 探针数
option-factor = 负载系数
option-min-ring-size = 环的最小点数
option-max-ring-size = 环的最大点数
option-order = CLUSTER NODES 的顺序
option-num-tokens = 新节点的 token 数
option-replication = 各数据中心的副本数
option-removal = 工作节点的移除方式
option-hash = 哈希函数
option-distribution = 分布方式
option-hash-tag = 哈希标签
option-auto-eject-hosts = 自动剔除故障服务器
option-failed-servers = 故障服务器的处理方式
option-haproxy-ring = 哈希环版本
option-ignore-query = 忽略查询字符串
option-uri-depth = URI 深度
option-uri-length = URI 长度
option-default-weight = 默认权重

## Ring

ring-title = 哈希环
ring-name = 哈希环
ring-capitalized-name = 哈希环
ring-description = 每个键归属于环上的下一个节点，因此变更只影响相邻的弧。
ring-space = 位置
ring-nodes = 节点

## Modulo

modulo-title = 取模
modulo-name = 取模
modulo-capitalized-name = 取模
modulo-description = 用哈希值对节点数取模来选择节点，因此节点数一变，大多数键都要迁移。
modulo-space = 哈希值
modulo-nodes = 节点
modulo-remainder = { $position } % { $modulus } = { $remainder }，即 { $owner }。
modulo-change = hash % { $before } → % { $after }
modulo-steady = hash % { $modulus }

## Jump hash

jump-title = 跳跃哈希
jump-name = 跳跃哈希
jump-description = 无需查找表即可均分，但只有最后一个节点能低成本退出。
jump-space = 桶
jump-nodes = 节点
jump-capitalized-name = 跳跃哈希
jump-renumbered = 桶只以编号标识：{ $name } 从 { $before } 号桶变为 { $after } 号桶，其后的节点也被重新编号，它们的键随之迁移。
jump-unhashed = keyType 为 bigint 时直接使用键的数值，所选哈希函数、给定哈希值和聚集都不起作用。
jump-hops = 以 { $position } 为种子，依次跳到 { $path } 号桶。下一跳将越过全部 { $count } 个桶，因此停在 { $owner }。
jump-no-hops = { $position } 从桶 { $path } 出发，第一跳就会越过全部 { $count } 个桶，因此留在 { $owner }。
jump-hops-caption = “{ $key }”不断向前跳，直到下一跳会越过最后一个桶。
jump-cost-caption = 桶重新编号后各节点失去的键所占比例：预计共有 { $share } 的键迁移。
jump-loses = { $before } 号桶 → { $after } 号桶，失去 { $share }
jump-leaves = { $bucket } 号桶，退出

## Rendezvous hashing

rendezvous-title = Rendezvous 哈希
rendezvous-name = Rendezvous 哈希
rendezvous-description = 每个节点给键打分，得分最高者胜出，因此每次查找都要遍历所有节点。
rendezvous-space = 得分
rendezvous-nodes = 节点
rendezvous-capitalized-name = Rendezvous 哈希
rendezvous-winner = 对于位置 { $position }，{ $name } 的得分最高，为 { $score }。
rendezvous-runner-up = { $name } 以 { $score } 分位居第二，胜出者退出后由它接手。
rendezvous-caption = 各节点对“{ $key }”的得分，最高者胜出。
rendezvous-top-caption = “{ $key }”的 { $total } 个得分中最高的 { $shown } 个，最高者胜出。
rendezvous-first = { $score }，胜出
rendezvous-second = { $score }，第二
rendezvous-score = { $score }

## Maglev

maglev-title = Maglev
maglev-name = Maglev
maglev-description = 各节点轮流填充查找表：均衡度接近完美，代价是少量额外迁移。
maglev-space = 槽
maglev-nodes = 节点
maglev-not-prime = Maglev 的表大小必须是质数，{ $size } 不是；小于它的最大质数是 { $prime }
maglev-rebuilt = 任何变更都会重建查找表，因此少数槽可能在未改动的节点之间迁移。
maglev-crowded = 节点有 { $nodes } 个，槽却只有 { $slots } 个，因此部分节点不拥有任何键。
maglev-slot = 它对 { $size } 取余得槽 { $slot }，属于 { $owner }。
maglev-fill-caption = 各节点轮流占用自己首选的空槽，直到 { $size } 个槽全部填满。“{ $key }”所在的槽已框出。
maglev-small-fill-caption = 各节点轮流占用自己首选的空槽。这里用 { $size } 个槽示意实际的 { $real_size } 个；“{ $key }”在此表中对应的槽已框出。
maglev-change-caption = 这 { $total } 个槽中有 { $moved } 个更换节点，其中 { $needless } 个发生在未变更的节点之间（已框出）。

## Multi-probe hashing

multi-probe-title = 多探针哈希
multi-probe-name = 多探针哈希
multi-probe-description = 每个节点一个点，每个键多个探针：离节点最近的探针胜出。
multi-probe-space = 位置
multi-probe-nodes = 节点
multi-probe-capitalized-name = 多探针哈希
multi-probe-closest = { $count } 个探针中第 { $probe } 个走得最短：从 { $start } 到位于 { $end } 的 { $owner }。
multi-probe-caption = “{ $key }”的 { $count } 个探针，到节点路程最短者胜出。

## Bounded loads

bounded-loads-title = 有界负载
bounded-loads-name = 有界负载
bounded-loads-description = 给环上每个节点设上限：键遇到已满的节点就继续前行。
bounded-loads-space = 位置
bounded-loads-nodes = 节点
bounded-loads-capitalized-name = 有界负载
bounded-loads-order = 键的顺序会影响结果：每个状态下都从头逐个插入，键遇到已满的节点时顺延到下一个。
bounded-loads-arrives = 它是第 { $number } 个到达的键，位置为 { $position }。
bounded-loads-unlisted = 它不在本图的键之中，因此视为最后到达，位置为 { $position }。
bounded-loads-stays = 它留在遇到的第一个节点 { $name } 上，该节点的上限为 { $cap }。
bounded-loads-overflows = { $name } 已达到上限 { $cap }，因此该键继续走到位于 { $position } 的 { $label }。
bounded-loads-load = { $load } / { $cap }
bounded-loads-caps-caption = 负载最高的几个节点的键数与上限。已满的节点：{ $full } / { $total }。
bounded-loads-home-caption = “{ $key }”留在它遇到的第一个节点 { $first } 上。
bounded-loads-overflow-caption = “{ $key }”发现 { $first } 已满，于是继续走到 { $owner }。

## Citus

citus-title = Citus
citus-name = Citus
citus-description = 行被哈希到数量固定的分片，迁移以整个分片为单位。
citus-space = 分片
citus-nodes = 工作节点
citus-rebalancer = 每次新增工作节点都包含一次按 by_shard_count 的再均衡。Citus 默认的 by_disk_size 取决于实际数据，可能迁移其他分片。
citus-removal-drain = 工作节点通过 citus_drain_node 移除，其分片按轮询方式分配。该规则来自源码，未经实际 Citus 验证。
citus-removal-rebalance = 工作节点通过把 shouldhaveshards 设为 false 再执行再均衡来移除。该规则来自源码，未经实际 Citus 验证。
citus-few-shards = 工作节点有 { $workers } 个，分片却只有 { $shards } 个，因此部分工作节点没有数据。
citus-down = { $name } 已故障，但分片仍归它所有：在它或其备机恢复之前，这些行不可用。
citus-shard = 该值属于分片 { $shard }（范围 { $first } 到 { $last }），这个分片位于 { $owner }。
citus-shards-caption = 该表共有 { $count } 个分片，带框的是“{ $key }”所在的分片。
citus-moves-caption = { $count } 个分片中有 { $moved } 个整体迁移，没有任何行更换分片。带框的是“{ $key }”所在的分片。
citus-joins-empty = 新增的“{ $name }”不能带有分片：工作节点加入集群时是空的
citus-bad-range = “{ $name }”的分片范围是 [{ $first }, { $last }]，但范围必须从小到大，且在 0 到 { $max } 之内
citus-duplicate-shard = 分片 { $shard } 被分配了两次，第二次分给了“{ $name }”
citus-shard-unowned = 分片 { $shard } 没有工作节点；请分配 0 到 { $max } 的全部分片，或者都不指定

## nginx

nginx-title = nginx
nginx-name = nginx
nginx-description = “hash … consistent”背后的环：每单位权重 160 个 CRC-32 点。
nginx-space = 位置
nginx-nodes = 上游服务器
nginx-assumes = 假定配置为“hash … consistent”，名称与 server 行中的写法完全一致，且只对应一个地址。
nginx-down = { $name } 已下线：它的点仍留在环上，请求会跳过这些点。
nginx-round-robin = { $share } 的键会连续遇到 { $count } 个已下线服务器的点。nginx 对它们改用轮询，因此图中显示为无归属。
nginx-empty-key = nginx 对空键使用轮询，因此它没有固定归属

## ketama

ketama-title = ketama（libmemcached）
ketama-name = ketama
ketama-description = libmemcached 的加权环：每台服务器约 160 个 MD5 点。
ketama-space = 位置
ketama-nodes = 服务器
ketama-assumes = 假定使用启用了 KETAMA_WEIGHTED 的 libmemcached。其他名为 ketama 的客户端在标签和取整上可能不同。
ketama-default-port = 标签中不含默认端口：{ $name } 按“{ $label }”参与哈希。
ketama-many-servers = 超过 { $max } 台服务器的结果未经验证：Debian 构建的 libmemcached 此时会异常终止。
ketama-down = { $name } 被剔除（相当于启用 MEMCACHED_BEHAVIOR_REMOVE_FAILED_SERVERS），环在不含它的情况下重建。
ketama-kept = { $name } 已故障但仍留在环上，对它的键的请求都会失败。这是 libmemcached 的默认行为。
ketama-key-length = libmemcached 只接受 1 到 { $max } 字节的键，而“{ $key }”有 { $length } 字节
twemproxy-title = twemproxy
twemproxy-description = 按别名或地址标识服务器，使用 ketama 环或取模。
twemproxy-assumes = 假定为 x86 上的 twemproxy 0.5。服务器按别名参与哈希，没有别名时按地址。
twemproxy-alias-kept = { $before } 改为 { $after }，别名仍是“{ $alias }”，因此换地址不会导致键重新映射。请把该服务器的数据复制到新地址。
twemproxy-relabeled = 如果 { $after } 是用来替换 { $before } 的，请把它的别名设为“{ $alias }”：沿用旧别名时，换地址不会导致键重新映射。
twemproxy-short-hash = twemproxy 的 crc32 只有 15 位，因此在 ketama 下几乎所有键都落在同一台服务器上。标准 CRC-32 是 crc32a。
twemproxy-down = { $name } 已故障但仍保留它的键，这些请求会失败：auto_eject_hosts 未开启。
twemproxy-ejected = { $name } 已被剔除，服务器池会在没有它的情况下重建。
twemproxy-slot = { $hash } % { $count } 得到槽位 { $slot }，属于 { $owner }。
twemproxy-hash-tag = 哈希标签必须是两个 ASCII 字符，但这里是“{ $text }”
twemproxy-same-label = “{ $first }”和“{ $second }”的标签都是“{ $label }”，twemproxy 不接受这种配置

## HAProxy

haproxy-title = HAProxy
haproxy-name = HAProxy
haproxy-description = 点由服务器 id 生成，键归属于两个方向上最近的点。
haproxy-space = 位置
haproxy-nodes = 服务器
haproxy-assumes = 假定只写了“hash-type consistent”。点由服务器 id 生成，与名称和地址无关。
haproxy-ring-unchecked = HAProxy 3.0 到 3.2.6 的哈希环规则来自源码，未经实际程序验证。3.0 和 3.1 的后续补丁版本可能已恢复标准哈希环。
haproxy-renumbered = 未指定 id 的服务器按行编号：{ $name } 的 id 从 { $before } 变为 { $after }，它的键也随之迁移。显式指定 id 可以避免。
haproxy-down = { $name } 已下线：它的点离开环，所有服务器的 id 保持不变。
haproxy-nearest = 混合后为 { $position }。两个方向上最近的点是位于 { $point } 的 { $label }，其服务器 id 为 { $id }。
haproxy-weight = “{ $name }”的权重为 { $weight }，而 HAProxy 最多接受 { $max }
haproxy-id-range = “{ $name }”的 id 为 { $id }，而 HAProxy 只接受 1 到 { $max }
haproxy-same-id = “{ $first }”和“{ $second }”的 id 都是 { $id }，HAProxy 不允许这样
haproxy-same-points = “{ $first }”和“{ $second }”的 id 相差 1,048,576 的整数倍，HAProxy 会给它们相同的点，键的归属无法确定

## Envoy

envoy-ring-title = Envoy 环哈希
envoy-ring-name = Envoy 的环
envoy-ring-description = 64 位的环，主机每次变化都会重新分配点数。
envoy-ring-space = 位置
envoy-ring-nodes = 主机
envoy-ring-assumes = 假定使用 XX_HASH、单一优先级和单一哈希策略，且未设置地域权重或 hash_balance_factor。
envoy-ring-no-port = Envoy 哈希的是带端口的主机地址。“{ $name }”没有端口，因此视为 hash_key 或用于哈希的主机名。
envoy-ring-panic = 健康主机不足一半，Envoy 进入恐慌模式，故障主机仍留在环上。
envoy-ring-sizes = 环的最大点数 { $max } 小于最小点数 { $min }

## Redis Cluster

redis-cluster-title = Redis 集群
redis-cluster-name = Redis 集群
redis-cluster-description = 键被哈希到 16,384 个槽，再由 redis-cli 把槽分给各主节点。
redis-cluster-space = 槽
redis-cluster-nodes = 主节点
redis-cluster-assumes = 每个节点都是主节点，每次加入或移除都包含一次“redis-cli --cluster rebalance”。Redis 自己不会迁移槽。
redis-cluster-order-assumed = “redis-cli --cluster rebalance”选择哪些槽取决于 CLUSTER NODES 的顺序，这里假定它与节点列表一致。“变更计划”页给出的命令在任何顺序下都会得到这些槽。
redis-cluster-hash-tag = “{ $key }”带有哈希标签，因此只哈希“{ $tag }”，标签相同的键落在同一个槽。
redis-cluster-few-masters = redis-cli 不会创建少于 { $min } 个主节点的集群；这里仍按同样的规则分配。
redis-cluster-down = { $name } 已故障，但槽仍归它所有：要么由它的从节点接管，要么这些槽无法提供服务。
redis-cluster-slot = { $crc } % 16,384 得到槽 { $slot }，它属于 { $owner }。
redis-cluster-order-unknown = 这一步中槽的去向取决于 CLUSTER NODES 的顺序，无法事先得知；如需估计结果，请把 Redis 集群的“order”选项设为“listed”
redis-cluster-joins-empty = “{ $name }”不能自带槽：主节点加入集群时是空的
redis-cluster-bad-range = “{ $name }”的槽范围是 [{ $first }, { $last }]，但范围必须从小到大，且在 0 到 16383 之内
redis-cluster-duplicate-slot = 槽 { $slot } 被分配了两次，第二次分给了“{ $name }”
redis-cluster-slot-unowned = 槽 { $slot } 没有主节点；请给出 0 到 16383 的全部槽，或者一个都不给

## Cassandra

cassandra-title = Cassandra
cassandra-name = Cassandra
cassandra-description = 由有符号 64 位令牌组成的环；令牌是分配给节点的，而非由名称哈希得到。
cassandra-space = 令牌
cassandra-nodes = 节点
cassandra-assumes = 假定使用 Murmur3Partitioner、单列分区键，以及副本数为 { $replicas } 的 SimpleStrategy。机架和数据中心不起作用。
cassandra-assumes-topology = 假定使用 Murmur3Partitioner、单列分区键，以及 NetworkTopologyStrategy（{ $factors }），不使用图本身的副本数。
cassandra-estimate = 这是估计值：没有真实 token 的节点（如 { $name }）使用 { $count } 个随机 token，而 Cassandra 默认的分配更均匀。提供该节点的真实 token 即可得到精确结果。
cassandra-empty-datacenter = 数据中心“{ $name }”设置了副本数，但没有节点。
cassandra-no-datacenter = 有多个数据中心参与复制，但“{ $name }”没有指定数据中心
cassandra-no-replicas = 没有节点位于副本数大于 0 的数据中心；“{ $name }”位于“{ $datacenter }”
cassandra-down = { $name } 已故障，但令牌仍归它所有：在它恢复或被移除之前，由其他副本提供服务。
cassandra-key-length = Cassandra 只接受 1 到 65,535 字节的分区键，而“{ $key }”有 { $length } 字节
cassandra-bad-token = “{ $name }”的令牌“{ $token }”不是有符号 64 位整数
cassandra-token-in-use = “{ $name }”的令牌 { $token } 已被占用

## Kafka

kafka-title = Kafka
kafka-name = Kafka
kafka-description = 对主题的分区数直接取模，与 Java 生产者的做法一致。
kafka-space = 哈希值
kafka-nodes = 分区
kafka-assumes = 每个节点是一个分区，按列表顺序编号，结果与 Java 生产者一致。基于 librdkafka 的客户端默认使用不同的哈希。
kafka-new-records = 只有新记录会改变去向。已写入的记录留在原处，因此改变分区的键在变更前后不再保证顺序。
kafka-down = { $name } 已故障，但键仍归它所有：生产者不会把带键的记录改发到别处。
kafka-fewer-partitions = Kafka 不能减少主题的分区数，因此无法移除“{ $name }”
kafka-remainder = 清除最高位后为 { $position }，{ $position } % { $modulus } = { $remainder }，即 { $owner }。

## Timeline steps

node-count = { $count } 个节点
step-changes = { $count } 项变更
step-add = + { $name }
step-add-at = + { $name }（{ $position }）
step-remove = − { $name }
step-fail = { $name } 故障
step-recover = { $name } 恢复
step-move = { $name } → { $position }
step-edit = 修改 { $name }
step-vnodes = { $vnodes } 个虚拟节点
step-set = 更改设置
step-order = 调整顺序
step-rebalance = 再均衡

## Scheme names in a figure

consistent-hashing-title = 一致性哈希
consistent-hashing-name = 一致性哈希
ring-vnodes-title =
    { $vnodes ->
        [0] 无虚拟节点
       *[other] { $vnodes } 个虚拟节点
    }
ring-vnodes-name =
    { $vnodes ->
        [0] 无虚拟节点的环
       *[other] 使用 { $vnodes } 个虚拟节点的环
    }

## Captions

full-stop = 。
caption-no-nodes = 没有可用节点，所有键都没有归属。
caption-one-node = { $name } 是唯一的节点，负责所有的键。
caption-even =
    { $count } 个节点的负载{ $basis ->
        [fair] 与权重成正比
       *[average] 完全均衡
    }。
caption-busiest =
    { $count } 个节点中 { $name } 负载最高，承担 { $load } { $measure ->
        [space] 的键
        [traffic] 的流量
        [bytes] 的数据量
       *[keys] 个键
    }，为{ $basis ->
        [fair] 应得份额
       *[average] 平均值
    }的 { $ratio }。
caption-changes = 同时进行 { $count } 项变更。
caption-whole-change = 经过 { $steps } 步，集群从 { $before } 个节点变为 { $after } 个。
caption-span = 从状态 { $from } 到状态 { $to }，集群从 { $before } 个节点变为 { $after } 个。
caption-add = 新增 { $name }。
caption-add-at = 在 { $position } 处新增 { $name }。
caption-remove = 移除 { $name }。
caption-fail = { $name } 发生故障。
caption-recover = { $name } 已恢复。
caption-rename = { $name } 重命名为 { $new_name }。
caption-weight = { $name } 的权重改为 { $weight }。
caption-move = { $name } 移到 { $position }。
caption-set-positions = { $name } 的固定位置已更改。
caption-clear-positions = { $name } 恢复为按哈希定位。
caption-edit = { $name } 已修改。
caption-order = 节点顺序已调整。
caption-rebalance = 集群已再均衡。
caption-set-vnodes = 线上环的虚拟节点数从 { $before } 改为 { $after }。
caption-set-hash = 哈希函数改为 { $hash }。
caption-set-direction = 查找方向改为{ $direction }。
caption-set-replicas = 副本数改为 { $count }。
caption-set-label = 标签模板改为 { $label }。
caption-balance-change =
    最高负载从{ $basis ->
        [fair] 应得份额
       *[average] 平均值
    }的 { $before } 变为 { $after }。
caption-remaps =
    { $scheme }迁移{ $measure ->
        [space] {" "}{ $amount } 的键
        [traffic] {" "}{ $amount } 的流量
        [bytes] {" "}{ $amount } 的数据量
       *[keys] {" "}{ $total } 个键中的 { $amount }
    }
caption-remaps-next = ，{ $scheme }迁移 { $amount }
vnodes-balance =
    { $vnodes ->
        [0] 不使用虚拟节点时
       *[other] 使用 { $vnodes } 个虚拟节点后
    }，{ $trend ->
        [down] 负载更均衡
        [up] 负载更不均衡
       *[same] 负载分布不变
    }：最高负载{ $trend ->
        [same] 仍为
       *[other] 从
    }{ $basis ->
        [fair] 应得份额
       *[average] 平均值
    }的{ $trend ->
        [down] {" "}{ $before } 降到 { $after }
        [up] {" "}{ $before } 升到 { $after }
       *[same] {" "}{ $after }
    }。
vnodes-sources = 向 { $name } 迁出键的节点从 { $before } 个变为 { $count } 个。
vnodes-targets = 接管 { $name } 的节点从 { $before } 个变为 { $count } 个。

## Headings, labels and legends

heading-no-owner = 无归属
heading-even = 负载均衡
heading-busiest =
    最高负载：{ $basis ->
        [fair] 应得份额
       *[average] 平均值
    }的 { $ratio }
heading-remapped = 需迁移
heading-moved-keys = { $total } 个键中的 { $moved } 个
heading-replicas-moved = { $share } 的副本需要传输
key-count = { $count } 个键
center-remapped = 需要迁移
center-sources = 来自 { $count } 个节点
center-targets = 迁往 { $count } 个节点
center-fair-share = 应得份额 { $share }
center-points = 个点
center-nodes = 个节点
clockwise = 顺时针
anticlockwise = 逆时针
overloaded = 过载
line-average = 平均
line-fair-share = 应得
line-capacity = 容量
bar-per-node =
    { $count ->
        [1] 每条一个节点
       *[other] 每条取 { $count } 个节点的最大值
    }
other-nodes = 其他 { $count } 个
no-owner = 无归属
legend-lanes = 每个节点一条轨道，由内向外排列。
legend-lanes-moved = 每个节点一条轨道，由内向外。高亮的弧发生了迁移。
legend-subject-ticks = 刻线标出 { $name } 的弧，未按比例绘制。
legend-moved-ticks = 刻线标出迁移的弧，未按比例绘制。
legend-band = 高亮的弧发生了迁移，外侧细环表示原节点。
legend-slots = 高亮的区间发生了迁移，下方细条表示原节点。
legend-band-ticks = 高亮的弧发生了迁移，外侧细环表示原节点（刻线未按比例）。
legend-scheme = 图中所示：{ $scheme }。
legend-key-dots = 圆点表示键。
legend-dots = 每个圆点是一个键。
legend-bars =
    柱形：{ $measure ->
        [space] 键占比
        [traffic] 流量占比
        [bytes] 数据量占比
       *[keys] 键数
    }。
legend-sources = 高亮部分发生了迁移，颜色表示来源节点。
legend-arrivals = 彩色部分发生了迁移。
legend-margin = ± 为 { $count } 个键抽样的 95% 置信区间。
describe-space = { $title }：{ $nodes } 个节点，{ $points } 个点。
describe-bins = { $title }，各节点负载：{ $loads }
magnifier-whole = 展开的整个哈希空间
magnifier-arc = { $from } → { $to }（第 { $number }/{ $count } 段弧）
magnifier-zoom = 放大 { $zoom } 倍

## Lookup panel

lookup-no-node = 没有可用节点
lookup-remainder = { $position } % { $modulus } = { $remainder }
lookup-shard = 分片 { $number }
lookup-point = 位于 { $position } 的点
lookup-selected = 选中 { $name }
lookup-moves = 迁移
lookup-stays = 不变
ui-lookup = 各键的查找过程
ui-lookup-hash = 哈希值
ui-lookup-rule = 规则
ui-before = 变更前
ui-after = 变更后

## Jobs, state and typed input

job-archive-failed = 无法创建 zip 压缩包（{ $cause }）。
job-gif-failed = 无法生成 GIF：{ $cause }
job-canvas-failed = 此浏览器无法在 OffscreenCanvas 上绘图。
job-keys-lost = 键已丢失：文件已更改或无法读取。请重新加载。
job-invalid-encoding = 文件不是有效的 { $encoding } 文本。请选择正确的编码。
job-keys-not-strings = 键必须是字符串列表
state-count-is-zero = 节点数至少为 1
state-unanswered = 请先回答有关此配置的问题
state-after-same = 此配置的节点与当前集群相同，没有变更
state-after-other-scheme = 此配置属于 { $kind }，与当前集群的方案不同；请先粘贴集群的配置
state-after-other-option = 此配置还修改了“{ $option }”，这不属于节点变更，且会使大多数键重新映射；请单独评估
state-unknown-lesson = 没有名为“{ $id }”的课程。可用的课程：{ $ids }。
state-unknown-page = 链接指向的页面“{ $page }”不存在，链接可能不完整。
state-cancelled = 计算已取消。
state-figure-not-in-url = 之前的图是私有的或超出 URL 长度，因此无法恢复
state-keys-too-large-to-share = 键太多，无法放入链接，因此保持私有
input-not-integer = “{ $text }”不是非负整数（例如 160）
input-not-count = “{ $text }”不是“名称: 数量”的形式
input-integer-too-large = { $text } 超过上限 4,294,967,295
input-not-number = “{ $text }”不是数字（例如 12.5）
input-out-of-range = { $text } 超出范围：请输入 { $min } 到 { $max } 之间的数
input-ambiguous-positions = “{ $text }”可能是一个位置，也可能是两个；小数请用点号，多个位置请用空格分隔

## Header

ui-page-title = Ringscope：一致性哈希可视化
ui-playground = 实验台
ui-lessons = 课程
ui-balance = 负载分布
ui-plan = 变更计划
ui-start-here = 从这里开始
ui-share = 分享
ui-menu = 菜单
ui-language = 中文
ui-dark-theme = 深色主题
ui-light-theme = 浅色主题

## Alerts and progress

ui-alert = 未做更改：{ $reason }
ui-alert-later-step = 未做更改，因为第 { $number } 步（{ $step }）将无法执行：{ $reason }
ui-recover-drop-later-steps = 删除后续步骤并应用
ui-recover-edit-node = 编辑 { $name }
ui-recover-set-option = 将 { $name } 设为 { $value } 并应用
ui-retry = 重试
ui-dismiss = 关闭提示
ui-open-default = 打开默认示例
ui-working = 计算中…
ui-loading = 加载中…
ui-cancel = 取消
ui-close = 关闭
ui-build-outdated = 页面加载后 Ringscope 已更新，请刷新页面。
ui-download-failed = Ringscope 的部分文件下载失败。请检查网络后重试。
ui-file-unreadable = 无法读取文件，它可能已被修改或移动。
ui-fetch-failed = 无法下载文件 { $url }。
ui-fetch-status = 无法下载文件 { $url }：服务器返回状态码 { $status }。
ui-fetch-from-disk = 本页是从磁盘直接打开的，浏览器无法读取 { $url }。请通过 Web 服务器访问本页。
ui-worker-exited = 后台线程意外终止，可能是内存不足。

## Playground

ui-intro-subject = 一致性哈希
ui-intro = 让节点增减时只有少量键迁移。每迁移一个键，就是一次缓存未命中或一次数据复制。
ui-add-node = 添加节点
ui-vnodes = 虚拟节点
ui-off = 关
ui-compare-vnodes = 对比 关/{ $vnodes }
ui-show-one-ring = 只显示一个环
ui-live-vnodes-cost = 在线上环修改此数量会一次性迁移 { $moved }：查看该步骤
ui-scope = 对比范围
ui-last-step = 最后一步
ui-whole-change = 全部变更
ui-undo = 撤销
ui-redo = 重做
ui-reset = 重置
ui-replay = 重播
ui-previous-step = 上一步
ui-next-step = 下一步
ui-step-number = 第 { $step }/{ $total } 步
ui-find-key = 查找键
ui-find-key-placeholder = 查找键…
ui-magnifier = 放大镜
ui-presets = 预设
ui-compare = 对比算法
ui-options = 选项
ui-position-of = { $name } 的位置
ui-down = 故障
ui-remove-named = 移除 { $name }
ui-previous-moved-arc = 上一段迁移的弧
ui-next-moved-arc = 下一段迁移的弧
ui-pan-left = 向左平移
ui-pan-right = 向右平移
ui-zoom-out = 缩小
ui-zoom-in = 放大
ui-enlarge-scheme = 在大图中显示{ $title }
ui-flows-caption = 节点间的迁移流向。其中 { $needless } 发生在未变更的节点之间。
ui-trace-before = 变更前：{ $explanation }
ui-trace-replicas = 副本：
ui-trace-skipped = （跳过 { $label }）
ui-trace-no-owner = { $key } 没有归属节点。
ui-trace-moved = { $key } 从 { $from } 迁移到 { $to }。
ui-trace-stayed = { $key } 仍在 { $node }。
ui-trace-owner = { $key } 位于 { $node }。
ui-private-notice = 这些节点是私有的，分享之前不会写入 URL，因此关闭或刷新页面会丢失此图。
ui-oversized-notice = 此图超出 URL 的长度限制。请在“分享”中保存为文件。
ui-see-balance = 与随机环对比
ui-back-to-lesson = 返回课程：{ $title }
ui-overloaded =
    { $name } 已过载：负载为 { $load }，容量为 { $capacity }。{ $others ->
        [0] {""}
       *[other] 另有 { $others } 个节点过载。
    }
ui-play-cascade = 播放级联故障

## Tables

ui-numbers = 数据表
ui-from-state = 起始状态
ui-to-state = 目标状态
ui-node = 节点
ui-key = 键
ui-share-under = { $title }：占比
ui-key-column = 键数
ui-traffic = 流量
ui-bytes = 字节
ui-busiest-node =
    { $title }：{ $name } 负载最高，为{ $basis ->
        [fair] 应得份额
       *[average] 平均值
    }的 { $ratio }。
ui-load-table = 各节点负载
ui-range = 区间
ui-from = 源节点
ui-to = 目标节点
ui-share-column = 占比
ui-moved-arcs = { $count } 段迁移的弧
ui-zone = 可用区
ui-rack = 机架
ui-datacenter = 数据中心
ui-alias = 别名
ui-address = 地址
ui-server-id = 服务器 id
ui-tokens = Token
ui-slots = 槽
ui-load = 数据量
ui-owns = 持有比例
ui-empty-master = { $name } 没有任何槽。
ui-zone-table = 整个可用区故障时
ui-zone-some-replicas = 丢失部分副本的键
ui-zone-all-replicas = 丢失全部副本的键
ui-previous-page = 上一页
ui-next-page = 下一页
ui-page-range = { $first }–{ $last }，共 { $total }
ui-scoreboard = 对比表
ui-scheme = 方案
ui-score-remapped = 迁移比例
ui-score-minimum = 理论最小值
ui-score-needless = 未变更节点间的迁移
ui-score-busiest = 最高负载 / 应得份额
ui-score-differs = 与{ $title }不同
ui-score-memory = 内存
ui-score-lookup = 查找复杂度
ui-score-weights = 权重
ui-replicas = 副本数
ui-score-any-removal = 可移除任意节点
ui-yes = 是
ui-no = 否
ui-score-legend = ± 为抽样值的 95% 置信区间，≈ 表示估计值。理论最小值针对变更前后都均衡的方案；不均衡的方案可能迁移得更少。N 为节点数，P 为点数，K 为探针数。

## Panels

ui-preset-examples = 示例
ui-preset-mistakes = 常见错误
ui-preset-own-cluster = 你的集群
ui-paste-configuration = 粘贴配置…
ui-add-nodes = 批量添加
ui-new-node-name = 新节点名称
ui-position = 位置
ui-position-placeholder = 按哈希定位
ui-weight = 权重
ui-add = 添加
ui-how-many = 节点数
ui-hashing-options = 哈希
ui-hash = 哈希函数
ui-direction = 方向
ui-scale = 刻度
ui-points-per-node = 每节点点数
ui-label-template = 标签模板
ui-failure-options = 副本与故障
ui-capacity = 容量（%）
ui-distinct-zones = 副本分布在不同可用区
ui-key-options = 键
ui-key-pattern = 键模板
ui-key-count = 键数
ui-key-clusters = 聚簇数
ui-key-zipf = Zipf 指数
ui-key-seed = 随机种子
ui-own-keys = 此图自带 { $count } 个键。
ui-use-generated-keys = 使用生成的键
ui-trim-timeline = 时间线
ui-drop-earlier-steps = 删除之前的步骤
ui-drop-later-steps = 删除之后的步骤
ui-compare-panel = 对比方案
ui-algorithms = 算法
ui-real-systems = 实际系统
ui-scheme-options = 方案参数
ui-scheme-option = { $scheme }：{ $option }
ui-node-panel = 编辑节点
ui-name = 名称
ui-fixed-positions = 固定位置
ui-fail-node = 模拟故障
ui-recover-node = 恢复
ui-fail-zone = { $zone } 整体故障
ui-remove = 移除
ui-paste-panel = 粘贴配置
ui-paste-help = nginx、HAProxy、twemproxy 或 Envoy 的配置；memcached 服务器列表；nodetool ring、CLUSTER NODES 或 redis-cli --cluster check 的输出；或名称列表。可以粘贴整个文件。
ui-paste-after = 粘贴修改后的配置…
ui-paste-after-panel = 粘贴修改后的配置
ui-paste-after-help = 编辑或粘贴期望的配置。它与当前集群的差异将取代现有的变更。
ui-paste-apply-after = 用作变更后的状态
ui-configuration-file = 配置文件
ui-paste-drop = 或把文件拖到这里，最大 32 MiB。
ui-paste-too-long = 文本已读取，但太长，无法在此编辑。
ui-paste-text = 配置
ui-paste-result = 解析结果
ui-paste-block = 配置块
ui-paste-empty = 尚未粘贴内容。确认之后才会更改当前的图。
ui-format-names = 名称列表
ui-format-memcached = memcached 服务器
ui-format-cassandra = Cassandra 环
ui-block-title = { $title }，第 { $line } 行
ui-block-title-rejected = { $title }，第 { $line } 行（无法使用）
ui-block-summary = { $title }：{ $count } 个节点。
ui-details = 详情
ui-paste-apply = 使用这些节点
ui-paste-privacy = 分享之前，这些名称只保留在当前标签页，不会写入 URL 或本地存储。

## Share

ui-share-links = 链接与嵌入
ui-share-appearance = 读者看到的内容
ui-own-caption = 自定义图题（替代自动生成的说明）
ui-panels = 面板
ui-panel-caption = 图题
ui-panel-ring = 哈希环
ui-panel-bins = 负载柱
ui-panel-lookup = 键的查找过程
ui-panel-table = 表格
ui-layout = 环的布局
ui-layout-auto = 自动
ui-layout-band = 单条色带
ui-layout-lanes = 每个节点一条色带
ui-share-follow-page = 代码片段跟随所在页面的语言和主题
ui-share-picture = 附带图片，用于打印、订阅源和慢速网络
ui-share-server-notice = 正在加载图。它需要 Web 服务器，直接从磁盘打开的页面无法加载。
ui-open-link = 打开
ui-save-gif = 保存 GIF
ui-save-timeline-gif = 保存所有步骤的 GIF
ui-highlight-node = 高亮
ui-share-files = 图片与文件
ui-share-private-keys = 你的键不会被分享，读者看到的是默认键。
ui-share-private-nodes = 此图包含私有主机名。链接、代码片段和本页 URL 都会包含这些名称。
ui-share-disclose-nodes = 分享主机名
ui-share-site-url = 本站的公开 URL
ui-share-local-site = 当前站点运行在本机，读者无法访问。请填写公开 URL 以生成代码片段，或把文件复制到你自己的站点。
ui-share-not-public = 这不是公开的网址。
ui-share-link = 链接
ui-share-local-link = 链接（仅限本机）
ui-share-too-large = 此图太大，无法生成链接。请保存为文件，再通过 src 嵌入。
ui-share-element = 元素代码片段
ui-share-iframe = iframe 代码片段
ui-share-own-files = 自行托管文件时的代码片段
ui-download-files = 下载文件
ui-download-files-help = 解压到包含该代码片段的页面所在目录。
ui-preview = 预览
ui-copy = 复制
ui-copy-named = 复制：{ $label }
ui-copied = 已复制。
ui-copy-failed = 浏览器禁止访问剪贴板。请选中文本后手动复制。
ui-save-png = 保存 PNG
ui-save-svg = 保存 SVG
ui-save-scenario = 保存场景
ui-open-scenario = 打开场景
ui-scenario-json = 场景 JSON
ui-apply = 应用
ui-discard-edits = 放弃修改

## Lessons

ui-lessons-intro = 一致性哈希简明课程：从取模到虚拟节点，再到实际系统。所有数字都由旁边的图计算得出。
ui-answer-correct = 回答正确。
ui-answer-incorrect = 不对。
ui-skip-exercise = 跳过
ui-check-answer = 提交
ui-marker = 标记的位置
ui-marker-help = 点击圆环，或拖动滑块：
ui-restart-slide = 重做
ui-another-problem = 换一题
ui-solution-choice = 正确答案：
ui-solution-owner = 这个键归 { $node }。
ui-solution-arc = 迁移的弧是 { $arc }。
ui-solution-arcs = 共有 { $count } 段弧迁移。
ui-goal-met = 目标达成。
ui-condition-met = 已满足：
ui-condition-unmet = 未满足：
ui-next-slide = 下一页
ui-previous-slide = 上一页
ui-next-lesson = 下一课
ui-finish-course = 完成
goal-share = 负载最高的节点 { $name } 占 { $share }，上限为 { $max }。
goal-moved = 迁移 { $moved } 的键，上限为 { $max }。
goal-failure = 若 { $failed } 故障，{ $name } 的负载为 { $share }，其容量为 { $max }。
goal-no-survivor = 一次故障之后将没有节点可用。
placeholder-moved = 迁移的键所占比例
placeholder-moved-under = { $scheme } 下迁移的比例
placeholder-moved-keys = 迁移的键数
placeholder-arc = 第一段迁移的弧
placeholder-sources = 源节点数
placeholder-targets = 目标节点数
placeholder-nodes-before = 变更前的节点数
placeholder-nodes = 节点数
placeholder-keys = 键数
placeholder-vnodes = 每个节点的虚拟节点数
placeholder-fair = 每个节点的平均份额
placeholder-busiest = 负载最高的节点名
placeholder-busiest-share = 负载最高的节点所占比例
placeholder-position = { $key } 的位置
placeholder-owner = { $key } 的所属节点
placeholder-share = { $name } 所占比例
placeholder-at = { $name } 的位置
editor-title = 我的课程
editor-write = 编写自己的课程
editor-open = 打开课程文件
editor-copy = 复制并编辑本课程
editor-edit = 编辑本课程
editor-add-to-lesson = 加入我的课程
editor-untitled = 未命名课程
editor-help = 先在实验台中调整好图，再把它添加为幻灯片。
editor-lesson-title = 标题
editor-slides = 幻灯片
editor-slide = 第 { $number } 张幻灯片
editor-add-slide = 把当前图添加为幻灯片
editor-undo = 撤销课程编辑
editor-text = 正文
editor-translate = 添加译文
editor-one-language = 只保留中文
editor-insert-number = 插入计算值…
editor-insert-into = 插入计算值到：{ $label }
editor-load-figure = 把它的图载入实验台
editor-replace-figure = 改用实验台中的图
editor-move-earlier = 前移
editor-move-later = 后移
editor-remove-table = 删除表格
editor-remove-slide = 删除幻灯片
editor-exercise = 练习
editor-no-exercise = 无
editor-question = 选择题
editor-mark-arc = 标出将要迁移的弧
editor-mark-owner = 标出被追踪的键所属的节点
editor-goal = 达成目标
editor-choice = 选项 { $number }
editor-answer = 正确答案
editor-add-choice = 添加选项
editor-remove-choice = 删除最后一个选项
editor-predict = 读者作答前不显示这一步的结果
editor-shuffle = 随机生成位置，读者可以换题
editor-feedback = 解析
editor-max-share = 最高负载不超过（%）
editor-max-moved = 迁移量不超过（%）
editor-survives-failure = 能承受任意一个节点故障
editor-allow = 允许读者：
editor-allow-drag = 拖动节点
editor-allow-add = 添加节点
editor-allow-remove = 移除节点
editor-allow-vnodes = 设置虚拟节点
editor-play = 播放
editor-share = 链接或嵌入…
editor-save = 保存课程
editor-save-page = 保存为 HTML
editor-unsaved = 尚未保存
editor-discard = 放弃
editor-unsaved-draft = 你的课程尚未保存。请先在“实验台 → 我的课程”中保存或放弃它。
traffic-title = 流量
traffic-pending = 正在模拟…
traffic-steady = { $scheme }：命中率稳定在均值 { $rate } 附近。
traffic-rejects = { $scheme }：最低命中率为 { $rate }，有 { $count } 次请求未能处理。
traffic-recovers = { $scheme }：命中率降至 { $rate }，数据库峰值为{ $peak }，{ $seconds } 秒后恢复。
traffic-degraded = { $scheme }：命中率降至 { $rate } 且未完全恢复，数据库峰值为{ $peak }。
traffic-cascade = { $scheme }：{ $count } 个节点因过载而故障，命中率降至 { $rate }，数据库峰值为{ $peak }。
traffic-peak-ratio = 平时的 { $ratio } 倍
traffic-peak-load = 每秒 { $load } 次请求（平时为零）
traffic-not-a-cache = { $schemes }：真实系统会保存数据或消息，不会出现这样的未命中。这里模拟的是采用相同定位规则的缓存层。
traffic-current-hit-rate = 命中率 { $rate }
traffic-database = 数据库
traffic-database-load = 每秒 { $load } 次请求
traffic-current-unserved = { $count } 次未能处理
traffic-legend-hit = 命中
traffic-legend-request = 请求
traffic-legend-groups = 每个方框是一组节点，填充高度为其命中率。
traffic-legend-miss = 未命中
traffic-legend-unserved = 未能处理
traffic-hit-rate = 命中率
traffic-load-axis = 数据库负载（每秒请求数）
traffic-capacity = 容量
traffic-describe-flow = { $title }：请求经过缓存到达数据库
traffic-play = 播放
traffic-pause = 暂停
traffic-time = 时间（秒）
traffic-fail-node = 让节点故障
traffic-summary = 概览
traffic-summary-note = 平时的数值是第一个状态的平均值。恢复时间从该步骤开始，到命中率回到与平时相差一个百分点以内为止。
traffic-scheme = 方案
traffic-usual-hit-rate = 平时命中率
traffic-lowest-hit-rate = 最低命中率
traffic-usual-load = 平时数据库负载
traffic-peak = 峰值
traffic-recovery = 恢复时间
traffic-never = 未恢复
traffic-seconds = 逐秒数据
traffic-second = 秒
traffic-hit-rate-under = { $title }：命中率
traffic-save-csv = 保存 CSV
traffic-model-title = 模型
traffic-model = 每个节点都是位于同一个数据库之前的 LRU 缓存，节点上显示它自己的命中率。请求由随机种子决定，按各个键的流量比例选取，所有方案收到相同的请求。开始时缓存已预热。未命中的请求会访问数据库，并写入所属节点的缓存；不使用副本。新加入或恢复的节点从空缓存开始，原节点上的条目会保留到被淘汰为止。超出数据库容量的未命中，以及没有在线节点可处理的请求，记为未能处理，也不写入缓存。节点的负载持续一秒超过容量即发生故障。
traffic-sample-workload = 当前的图没有设置键和容量，因此本页使用示例负载。修改之后，它会成为图的一部分。
traffic-settings = 模拟
traffic-request-rate = 每秒请求数
traffic-state-duration = 每个状态的秒数
traffic-cache-capacity = 每个缓存的键数
traffic-database-capacity = 数据库容量（每秒请求数）
traffic-seed = 请求的随机种子
traffic-no-limit = 不限
ui-open-in-playground = 在实验台中试一试

## Balance

ui-balance-intro = 这个环划分哈希空间的均匀程度，并与大量随机环对比。
ui-balance-continue = 继续模拟
ui-balance-pending = 尚未模拟…
ui-balance-fixed-positions = 此处忽略固定位置，所有节点均按名称的哈希值定位。
ui-balance-too-few-nodes = 至少需要两个可用节点才能绘图。请先添加节点。
ui-balance-no-ring = 这些图分析的是内置哈希环，而当前方案中没有它。其他方案的均衡度见实验台的对比表。
ui-balance-add-ring = 添加哈希环
ui-balance-question = 需要多少虚拟节点？
ui-balance-node-count = 节点数
ui-balance-margin = 最高负载允许超出平均值（%）
ui-balance-needed =
    { $nodes } 个节点时，每{ $unit ->
        [weight] 单位权重
       *[node] 个节点
    }约需 { $vnodes } 个虚拟节点，才能使 { $confidence } 的环中最高负载超出{ $unit ->
        [weight] 应得份额
       *[node] 平均值
    }不多于 { $margin }。
ui-balance-unreachable =
    { $nodes } 个节点时，即使每{ $unit ->
        [weight] 单位权重
       *[node] 个节点
    }有 { $vnodes } 个虚拟节点，也无法使 { $confidence } 的环中最高负载超出应得份额不多于 { $margin }。可改用跳跃哈希、Maglev 或固定分片。
ui-balance-memory = 共 { $points } 个点，每个 { $bytes } 字节，占用 { $size }。
ui-balance-apply = 在此环上使用 { $vnodes }
ui-balance-method = 按理想哈希模拟并向上取整。允许的偏差减半，点数约需增至四倍。
ui-hash-quality = 是随机波动，还是哈希函数的问题？
ui-verdict-lucky = 运气较好：只有 { $rank } 的随机环更均匀。换一组名称可能会变差。
ui-verdict-ordinary = 都不是：在同规模的环中属于正常水平，{ $rank } 的随机环更均匀。
ui-verdict-unlucky = 多半是随机波动：{ $rank } 的随机环更均匀，但也有更差的。增加虚拟节点可以改善。
ui-verdict-bad-hash = 哈希函数的问题：全部 { $rings } 个随机环都更均匀。{ $hash } 使这些名称聚集，换一个哈希函数即可避免。
ui-verdict-bad-labels = 标签的问题：全部 { $rings } 个随机环都更均匀，换用强哈希也没有改善。不同节点很可能生成了相同的标签，请在模板中加入分隔符。
ui-hash-quality-details = 其离散度为 { $spread }，最高负载超出平均值 { $busiest }。九成随机环的离散度在 { $low } 到 { $high } 之间。
ui-spread = 离散度
ui-busiest-excess = 最高负载超出平均值
ui-hash-rank = 更均匀的随机环
ui-hash-table = 同一组名称在各哈希函数下的结果
ui-balance-by-vnodes = 增加虚拟节点能改善均衡
ui-balance-by-vnodes-help = 离散度是各节点占比的变异系数。N 个等权节点、每个 k 个点时，公式为 √((N − 1) / (Nk + 1))。
ui-balance-by-nodes = 增加物理节点则不能
ui-balance-by-nodes-help = 每个节点的负载降低了，但离散度不变，最高负载反而更偏离平均值。
ui-plot-numbers = 图中的数据
ui-plot-see-table = 具体数据见下表。

## Plan

ui-keys-source = 你的键（可选）
ui-key-file = 键文件
ui-paste-keys = 粘贴键
ui-pasted-keys = 粘贴的键
ui-use-pasted-keys = 使用这些键
ui-drop-help = 也可以把文件拖到这里：每行一个键的文本、CSV 或 TSV。
ui-keys-of-figure = 加载你的键之前，这里的数字基于此图的 { $count } 个键。
ui-keys-privacy = 链接和代码片段只包含键的数量。
ui-disclose-keys = 把键本身写入链接（不含大小）
ui-keys-loaded = { $name }：已读取 { $rows } 行，共 { $keys } 个不同的键。
ui-keys-duplicates = 已合并 { $count } 个重复项。
ui-keys-empty-rows = 已跳过 { $count } 个空行。
ui-keys-keyless-rows = 已跳过 { $count } 个没有键的行。
ui-keys-malformed-rows = 已跳过 { $count } 个格式错误的行。
ui-keys-blank-sizes = { $count } 个空白的大小按 0 计。
ui-keys-not-loaded = { $name } 未加载。{ $reason }
ui-skip-malformed-rows = 跳过格式错误的行
ui-read-as-gbk = 按 GBK 读取
ui-load-file-again = 重新加载 { $name }
ui-key-type-question = 这些键可能是整数或 UUID，{ $schemes } 对它们的哈希与对文本的不同。该列是什么类型？
ui-is-header = 是表头
ui-is-key = 是键
ui-decimal-point = 形如 1,234.5
ui-decimal-comma = 形如 1.234,5
ui-kilobyte = 1 kB 为 { $bytes } 字节
ui-literal-quotes = 把引号当作文本
ui-keys-repeated-headers = 跳过了 { $count } 个重复的表头。
ui-keys-byte-order-marks = 删除了 { $count } 个位于后续行开头的字节顺序标记。
ui-export-sample-keys = 针对图中的 { $count } 个示例键。加载你的键后即可导出真实的键。
ui-file-preview = { $name } 的前几行
ui-column-number = 第 { $number } 列
ui-key-column-select = 键所在列
ui-measure = 大小或流量
ui-measure-none = 无
ui-measure-rows = 每个键的行数
ui-measure-unit = 计量方式
ui-delimiter = 分隔符
ui-delimiter-none = 每行一个键
ui-delimiter-comma = 逗号
ui-delimiter-semicolon = 分号
ui-delimiter-tab = 制表符
ui-delimiter-bar = 竖线（|）
ui-title-lines = 标题行数
ui-has-header = 首行是表头
ui-encoding = 编码
ui-keys-scope = 本计划对比时间线的起点（{ $before } 个节点）和终点（{ $steps } 步之后，{ $after } 个节点）。
ui-keys-moved = 迁移键数
ui-bytes-moved = 迁移字节数
ui-traffic-moved = 迁移流量
ui-replicas-streamed = 需传输的副本
ui-time-one-link = 单链路耗时
ui-time-parallel = 并行耗时
ui-keys-replicated = 键按主副本统计。持有比例、字节数、耗时、流向和下载文件涵盖所有副本。
ui-copy-rate = 复制速率（MB/s）
ui-time-help = “单链路”以此速率依次传输全部数据。“并行”时每个节点都以此速率收发，耗时由最忙的节点决定。
ui-keys-by-node = 各节点变更前后
ui-keys-in = 迁入
ui-keys-out = 迁出
ui-keys-flows = 节点间的迁移流向
ui-keys-no-flows = 没有需要复制的数据。
ui-keys-more-flows = 这里只列出 { $total } 条流向中最大的 { $shown } 条，完整数据请下载。
plan-title = 规划扩缩容
plan-intro = 粘贴集群配置并做出变更，即可得到迁移量和要执行的操作。数据不会离开此标签页。
plan-cluster = 集群
plan-cluster-size = 初始有 { $count } 个节点。
plan-change-title = 变更
plan-nodes-help = 选择节点可编辑，点击 × 可移除。
plan-result = 结果
plan-no-change = 尚无变更。请新增、编辑或移除节点。
plan-awaits-key-type = 结果取决于键的类型。请在上方选择。
plan-difference = 差异
plan-change = 变更
plan-added = 新增
plan-added-at = 新增在第 { $index } 位
plan-removed = 移除
plan-edited = 已修改
plan-recovered = 已恢复
plan-renamed = 原为 { $name }
plan-moved-in-list = 位置 { $before } → { $after }
plan-summary-share =
    { $title }：{ $share } 的键{ $replicated ->
        [yes] 会更换主副本
       *[no] 需要迁移
    }。
plan-summary-keys =
    { $title }：{ $total } 个键中有 { $moved } 个{ $replicated ->
        [yes] 会更换主副本
       *[no] 需要迁移
    }（{ $share }）。
plan-summary-traffic = 它们占流量的 { $share }。
plan-summary-replicas = 全部副本中有 { $share } 需要传输。
plan-summary-bytes = 共需复制 { $bytes }。
plan-totals = 合计
plan-share-moved = 迁移的键占比
plan-share = 键占比
plan-primary-share = 主副本占比
plan-sample-keys = { $count } 个示例键中
plan-assumptions = 假设
plan-assumes-uniform = 未加载键，因此各占比假定键的哈希值均匀分布。
plan-assumes-load = 字节数假定每个节点的数据量均匀分布在其范围内，且都属于该 keyspace。
plan-assumes-rate = 耗时按 { $rate } MB/s 计算：分别为单条链路，以及所有节点并行。
plan-apply = 要执行的操作
plan-apply-block = 用以下内容替换当前配置块，然后重新加载或重启代理。请先核对每个新的名称和地址。
plan-apply-script = 待新节点启动后，加上你的连接参数依次执行。请先核对每个新的名称和地址。
plan-apply-failed = 无法生成：{ $reason }。
plan-report = 变更报告
plan-report-help = 把此计划导出为一个文件，便于附到工单。其中包含节点名称；除非你选择包含，否则不含任何键。
plan-report-keys = 包含最热的键
plan-report-title = 变更报告：{ $title }
ui-hottest-keys = 热点键
ui-downloads = 下载
ui-export-as = { $title }（{ $format }）
ui-export-keys = 迁移的键
ui-export-keys-help = 每个键及其原节点和新节点；有多个副本时，列出每个需传输的副本。
ui-export-ranges = 迁移的区间
ui-export-ranges-help = 每个更换节点的位置区间（含两端）。
ui-export-no-ranges = 此方案按单个键迁移，没有区间。
ui-export-flows = 迁移流向
ui-export-flows-help = 每个节点向其他各节点发送的数据量。
ui-export-saved =
    已保存 { $name }：{ $rows } 行。{ $escaped ->
        [0] {""}
       *[other] 已转义 { $escaped } 个会被当作公式执行的单元格。
    }
ui-export-safety = 在 CSV 中，会被电子表格当作公式执行的键前面会加一个单引号。JSON 始终保持原样。

## Balance plots

plot-own = 这个环
plot-band = 90% 的随机环
plot-formula = 公式
plot-now = 当前：{ $value }
plot-vnodes = 每个节点的虚拟节点数
plot-nodes = 物理节点数
plot-by-vnodes = 随虚拟节点数的变化（{ $count } 个节点）
plot-by-nodes = 随节点数的变化（每个节点 { $count } 个点）
plot-spread = 离散度{ $subtitle }
plot-busiest = 最高负载{ $subtitle }
plot-spread-axis = 各节点份额的离散度
plot-busiest-axis = 最高负载超出平均值
plot-luck = 这个环在 { $count } 个同规模随机环中的位置
plot-rings = 环的个数
plot-ideal = { $count } 个随机环
plot-log = { $label }（对数刻度）
