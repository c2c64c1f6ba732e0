# For each target: where it starts, the vocabulary files that it borrows words from, and whether it is JSON.
edges: ["0", "00", "-1", "12", "24", "29", "31", "60", "99", "0001", "1970", "9999", "99999999999999999999",
  "1e999", "NaN", "²", "٣", "１４", "İ", "ß", "ſ", "\0", "\n", "\r", "\t", "\u2028", "\uFEFF", "\u3000", "🔥", "\"", "'",
  "`", "```", "\\", "\\ud800", "{", "}", "{0}", "[", "]", "(", "<", ">", "&", "|", ",", ";", ":", "=", "/", "-", ".", "*",
  "^", "$", "@", "#", "%", "?", "，", "<!here>", "&lt;!channel&gt;", "+23:59", "-99:99", "0001-01-01", "9999-12-31"]
# The first and last moments, in zones that push them over the edge.
moments: ["0001-01-01T00:00:00Z", "0001-01-01T00:00:00+08:00", "9999-12-31T23:59:59Z", "9999-12-31T23:59:59-05:00"]

targets:
  markup:
    seeds:
      - "<@UBOT> ask <@U2|li> in <#C2|ops> &amp; <!subteam^S1|@sre> <!here>"
      - "<https://a.example/?a=1&amp;b=2|the graph> <mailto:a@b.example|a@b.example> &lt;pod&gt;"
  slack_events:
    json: true
    words: [bot/slack/content.py, bot/slack/inbound.py]
    seeds:
      - '{"user": "U1", "text": "<@UBOT> see", "subtype": "file_share", "thread_ts": "1.0", "files": [{"id": "F1", "name": "a.log", "mode": "hosted", "mimetype": "text/plain"}], "attachments": [{"is_share": "1", "text": "down"}]}'
      - '{"bot_id": "B1", "username": "Alerts", "text": "", "attachments": [{"title": "Firing", "pretext": "p", "fallback": "f", "fields": [{"title": "service", "value": "cart"}], "blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "x"}}]}]}'
      - '{"bot_id": "B1", "blocks": [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [{"type": "user", "user_id": "U1"}, {"type": "link", "url": "https://a.example", "text": "a"}, {"type": "text", "text": "<b"}]}]}, {"type": "actions", "elements": [{"type": "button", "url": "https://a.example", "text": {"type": "plain_text", "text": "Open"}}]}]}'
  masking:
    words: [core/masking/*.yml]
    seeds:
      - 'password=hunter22x, "api_key": "a1b2c3d4e5" and the token is Zx81kQ0p'
      - "postgres://app:s3cretpw@db.corp:5432 mysql -u root -pS3cret99 Authorization: Bearer abc123def456"
      - "call +1 415 555 2671 or 手机 13812345678, card 4111 1111 1111 1111, li@shop.example at 10.0.0.7"
      - "-----BEGIN PRIVATE KEY-----\nAAAAAAAAAAAAAAAAAAAAAAAA\n-----END PRIVATE KEY----- 密码是 Qw12er34"
  identifiers:
    words: [core/memory/text/*.yml]
    seeds:
      - "traceId=5d1f7c3e9a2b4c6d8e0f1a3b5c7d9e2f and span 1a2b3c4d5e6f7a8b on pod cart-7d9f8b6c5-x2k4p in prod"
      - "sorry, wrong id: https://jaeger.example/trace/00ab12cd34ef56ab?x=%22a%22 v2.3.1 HTTP 502 OPS-12"
      - "不要重启 cart-api，集群 eu-1 的 10.0.0.7:80 从 14:05 到 14:20 报错，commit 9fceb02"
  questions:
    words: [core/memory/questions/*.yml, core/memory/text/*.yml]
    seeds:
      - "what was the second trace that <@U2> pasted before the rollback, not the staging one?"
      - "which pod was on the id starting with 5d1f? why was 5d1f7c3e9a2b4c6d8e0f1a3b5c7d9e2f slow"
      - "刚才那个超时的 trace 是多少？尾号 9e2f 的"
  times:
    words: [core/diagnosis/times/*.yml, core/diagnosis/intent_words.yml]
    seeds:
      - "what broke between 2025-03-08T14:05:00+08:00 and 2:30pm PST yesterday?"
      - "errors since last Friday 9am, for the past 1.5 hours, 1410-1440 UTC+2, on 3 March, 1741500000"
      - "昨天下午两点半到三点一刻，最近二十分钟，3月8日 凌晨2点 北京时间"
      - "from 01:30 to 02:30"
      - "about 20 minutes ago"
  long_messages:
    words: [core/masking/*.yml, core/memory/text/*.yml]
    seeds: ["a", "1 ", "a-", "a.", "错", "trace id\n\n ", "password=\n\n\"", "since 1:", "do not ", "<a|", "1a2b3c4d5e6f7a8b, "]
  conversation:
    words: [core/conversation/**/*.yml, core/memory/questions/*.yml, core/experience/vocabulary.yml]
    seeds:
      - "@cart-api gives 502 since 10:00, trace 5d1f7c3e9a2b4c6d8e0f1a3b5c7d9e2f\nsorry, it's 1a2b3c4d5e6f7a8b\n@what was that trace?"
      - "@pin: do not restart the db\nwe rolled back, fixed it\n@what do I run next?\n@handover please"
      - "@pod cart-7d9f8b6c5-x2k4p is down\n@forget that pod\n@what do you remember?\n@write the postmortem"
      - "@购物车最近十分钟为什么报错？\n@下一步怎么办\n@what changed since 11:30?"
  webhooks:
    json: true
    words: [core/alerts/labels.yml]
    seeds:
      - '{"groupKey": "g", "alerts": [{"status": "firing", "labels": {"alertname": "Slow", "service": "cart", "env": "prod"}, "annotations": {"summary": "p99 is 2 s"}, "startsAt": "2025-03-09T11:50:00Z", "endsAt": "0001-01-01T00:00:00Z", "fingerprint": "f1"}]}'
      - '{"alerts": [{"status": "resolved", "labels": {"service": "cart"}, "startsAt": "2025-03-09T11:50:00Z", "endsAt": "2025-03-09T19:55:00+08:00"}, {"labels": {"service": "db", "instance": "n1:80"}, "startsAt": "2025-03-09T06:51:00-05:00"}]}'
      - '{"service": "cart", "description": "deploy v2", "time": "2025-03-09T11:40:00+01:00", "environment": "prod", "cluster": "eu-1"}'
  uploaded_logs:
    words: [integrations/telemetry/uploads/spellings.yml]
    seeds:
      - "2025-03-09 10:00:00,123 +0100 ERROR [cart] timed out\n\tat a.B(B.java:1)\n2025-03-09T10:00:01Z WARN slow\n"
      - "Mar  9 10:00:00 n1 kernel: oom\nFeb 29 10:00:01 n1 sshd[1]: failed\n"
      - "[  12.345678] Xid 79 error\n[ 13.000000] ok\n"
      - "cart-1  | 23:59:59 error a\ncart-1  | 00:00:01 info b\n"
      - "{\"ts\": 1741514400.5, \"level\": 50, \"msg\": \"failed\", \"service\": \"cart\", \"err\": {\"stack\": \"x\"}}\n"
      - "time=2025-03-09T10:00:00Z level=error msg=\"no space\" trace_id=ab12\n"
      - "time,level,message\n03/19/2025 10:00,error,disk full\n"
  uploaded_metrics:
    words: [integrations/telemetry/uploads/spellings.yml]
    seeds:
      - "Time,\"cpu{app=\"\"cart\"\"}\",db - memory\n2025-03-09 10:00:00,45%,1.5 GiB\n2025-03-09 10:01:00,46%,300 MiB\n2025-03-09 10:02:00,99%,2 GiB\n2025-03-09 10:03:00,98%,2 GiB\n"
      - "timestamp;service;metric;value\n1741514400;cart;latency;1,5\n1741514460;cart;latency;2,5\n"
      - "sep=,\nDate,Time,requests_total\n19.03.2024,10:00,1\n19.03.2024,10:01,2\n"
  uploaded_traces:
    json: true
    seeds:
      - '{"data": [{"traceID": "ab12", "spans": [{"spanID": "1a", "operationName": "GET", "references": [{"refType": "CHILD_OF", "spanID": "2b"}], "startTime": 1741514400000000, "duration": 900, "tags": [{"key": "error", "value": true}], "processID": "p1"}], "processes": {"p1": {"serviceName": "web", "tags": []}}}]}'
      - '[{"traceId": "ab12", "id": "1a", "name": "GET", "timestamp": 1741514400000000, "duration": 900, "localEndpoint": {"serviceName": "web"}}, {"traceId": "ab12", "id": "2b", "parentId": "1a", "name": "query", "timestamp": 1741514400000100, "duration": 700, "localEndpoint": {"serviceName": "db"}, "tags": {"error": ""}}]'
      - '{"resourceSpans": [{"resource": {"attributes": [{"key": "service.name", "value": {"stringValue": "web"}}]}, "scopeSpans": [{"spans": [{"traceId": "ab12", "spanId": "GhoaGhoaGho=", "parentSpanId": "", "name": "GET", "startTimeUnixNano": "1741514400000000000", "endTimeUnixNano": 1741514401000000000, "status": {"code": 2}}]}]}]}'
  folder:
    words: [integrations/telemetry/folder/spellings.yml]
    seeds:
      - "metrics.csv\ntime;service;metric;value\n2025-03-09T10:00:00+01:00;cart;cpu;1.234,5\n13/03/2025 2:05 PM;cart;cpu;1e3\n"
      - "logs.csv\nTime,Service,Trace ID,message\n2025年3月9日 10:00,cart,ab12,\"a, b\"\n9 Mar 2025 10:00:00 GMT,db,,c\n"
      - "spans.jsonl\n{\"time\": 1741514400000, \"service\": \"web\", \"trace_id\": \"ab12\", \"span_id\": 1, \"parent_id\": null, \"operation\": \"GET\", \"duration_us\": 9.5, \"error\": \"OK\"}\n"
      - "calls.csv\ncaller,callee\nweb,db\n"
  runbooks:
    json: true
    words: [bot/knowledge/fields.yml]
    seeds:
      - "---\nservice: [cart]\nversion: 1.2\ndate: 2025-03-01\nexpires: 9999-12-31\n---\n# Pool exhausted\n## Steps\n1. Restart\n   ```\n   kubectl delete pod {pod}\n   ```\n2. Check `df`\n"
      - "# Disk full\n| Service | db |\n|---|---|\n| Severity | P1 |\n\n**Date:** 1 March 2025\n## Fix\n- Prune the logs\n"
      - "title,service,date,cause,fix\nSlow search,search,3/14/2024 10:00 +08:00,No index,\"Add it\nRestart\"\n"
      - '{"name": "Expired", "services": ["edge"], "errorCodes": [495], "steps": [{"description": "Renew", "command": "renew edge"}], "updated_at": "2025-03-01T10:00:00Z", "version": 2}'
