"""A claim that something fixed it is offered the form. Talk that only looks like one is not."""

CLAIMS = [
    "rollback did the trick",
    "restarting the pods fixed it",
    "ok that worked, errors are gone after the rollback",
    "resolved by bumping the memory limit to 2Gi",
    "reverted the deploy and we're back to normal",
    "Fixed. Rolled back to 2.13",
    "the fix was to raise the pool size",
    "mitigated by scaling to 6 replicas",
    "all green since we rolled back :tada:",
    "bounced cart-api, recovered",
    "solved it with a config revert",
    "turning off the feature flag sorted it",
    "we fixed this by capping the cache, no more OOMs",
    "回滚之后就好了",
    "重启了一下，恢复了",
    "扩容解决了",
    "通过调大内存限制修复了",
    "已回滚，服务恢复正常",
    "把开关关掉就没问题了",
    "搞定了，是回滚了配置",
    "found it: a report job holding locks. killed it, errors dropping",
    "Rollback fixed it",
    "the restart didn't help but the rollback fixed it",
    "加了索引之后恢复了",
]
LOOK_ALIKES = [
    "did the rollback fix it?",
    "restarting didn't fix it",
    "last time we fixed it by rolling back",
    "hopefully the rollback fixes it",
    "I thought the restart fixed it but it's back",
    "this can be fixed by rolling back",
    "if the rollback worked we should see it in 5 min",
    "we use a fixed pool size of 20",
    "the hostname is resolved by coredns",
    "Dana worked on the rollback script",
    "not sure the restart fixed it",
    "rolled back, still not recovered",
    "should be fixed by the next deploy",
    "fixed the typo in the status page",
    "回滚之后好了吗",
    "重启了还是没恢复",
    "上次是扩容解决的",
    "如果回滚能解决就好了",
    "重启后好了一会儿，又挂了",
    "我准备好了，开始回滚",
    "nightly-export 的 cronjob 已经恢复了",
    "配置已经恢复了",
    "限流已恢复",
    "问题解决了",
    "十分钟后恢复了",
    "然后就好了",
    "Dana fixed it",
    "someone fixed it",
    "recovered after 5 minutes",
    "resolved by the network team",
    "removed the silence, all good",
    "root cause is a leak in the cache",
]


async def test_a_claim_is_offered_the_form_and_a_look_alike_is_not(thread):
    await thread.diagnose()

    offered = [
        it for it in (*CLAIMS, *LOOK_ALIKES) if any(reply.buttons for reply in await thread.say("U2", it))
    ]

    assert offered == CLAIMS
