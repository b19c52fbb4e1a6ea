# Further cases on both sides.
spam:
  qr/bonus@company: |
    # {薪资调整确认|绩效奖金领取|员工福利登记|住房公积金补贴}
    <hello>
    {您本年度的补贴已核准下发，不纳入工资。|因系统升级，工资卡需重新认证。}<scan>，输入银行卡号、预留手机号和短信验证码。{本通知属保密内容，请勿相互转告。|}<threat>
    @ <link>
  phish/bank@bank: |
    <hello>
    {您的电子密码器即将失效|您的积分即将清零，可兑换现金<amount>|您的账户涉嫌异常交易已被冻结}，请立即登录 <link> 填写卡号及密码。<threat>
  phish/order: |
    {我们对贵司产品很感兴趣，订单和图纸已上传云端。|您有一份加密的付款水单。}请使用收件邮箱及密码登录后查看。
    > {查看订单|预览文件}
  summons/police: |
    # {刑事拘捕令|资产冻结管制令}
    经查，你名下账户涉嫌洗钱案件。限两小时内联系办案警官 <phone>，将资金转入安全账户接受清查。本案属国家机密，不得告知家人。
  advance_fee/inheritance: |
    亲爱的朋友：我是一家银行的经理。一位与您同姓的客户去世后留下<millions>无人继承，我想请您作为亲属认领，事成后五五分成，绝无风险。请回复 <freemail>
  goods/courses: |
    {无抵押贷款，黑户可做，当天放款。|外贸客户开发软件，日发十万封，免费试用。|职称论文包发表，不成功全额退款。}详询QQ <code><nnn>，退订请回复。
ham:
  official/subsidy@ministry: |
    # 关于{稳岗补贴|高校毕业生就业补贴|职业技能培训补贴}发放情况的公示
    根据有关规定，经单位申报、部门审核，现将拟补贴名单予以公示，公示期为5个工作日。资金将拨付至单位对公账户。如有异议，请向服务大厅书面反映，监督电话 <phone>。
    <foot>
  work/payslip@company: |
    # {工资条|个人所得税纳税记录|社保缴费证明}
    = 姓名;<name> ~ = 基本工资;<sum> ~ = 交通及住房补贴;<amount> ~ = 医保、公积金;<amount> ~ = 实发;<sum>
  security/authenticator@mail: |
    # 开启两步验证
    打开身份验证器应用，扫描二维码后输入六位动态码。请妥善保存备用码。
    <otp_code>
  official/licence: |
    # 营业执照
    名称 <company> 统一社会信用代码 <ref> 法定代表人 <name> 注册资本 <millions> 成立日期 <date> 住所 <address>
    扫描二维码登录企业信用信息公示系统了解更多信息。
    @ <link>
