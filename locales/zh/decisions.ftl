decision-lost = { $level }相同，经{ $why }排在{ $who }之后。
decision-won = { $level }相同，经{ $why }排在{ $who }之前。
decision-lots = 抽签
decision-organiser = 主办方裁定
decision-shared = 主办方裁定并列者全部获得。
decision-lapsed = 对{ $who }的裁定没有生效，因为现在的并列情况已经不同。
decision-lapsed-help = 如果以后恰好又是这几位并列，裁定会重新生效。也可以把它删除。
