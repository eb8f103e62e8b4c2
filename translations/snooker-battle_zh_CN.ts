<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>重新开始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resign…</source>
        <translation>认输(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Hero board</source>
        <translation>英雄榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Main menu</source>
        <translation>主菜单(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Shot</source>
        <translation>击球(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Replay last shot</source>
        <translation>回放上一杆(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Re-rac&amp;k…</source>
        <translation>重新摆球(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Watch two computers…</source>
        <translation>观看电脑对战(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Cue view</source>
        <translation>球杆视角(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ettings</source>
        <translation>设置(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Cue…</source>
        <translation>球杆(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Rules and controls</source>
        <translation>规则与操作(&amp;R)</translation>
    </message>
    <message>
        <source>First &amp;lesson</source>
        <translation>入门课(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>球员(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Last calls</source>
        <translation>最近的判罚(&amp;L)</translation>
    </message>
    <message>
        <source>Save a &amp;clip…</source>
        <translation>保存动图(&amp;C)…</translation>
    </message>
    <message>
        <source>Save a &amp;picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>镜头(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Overhead</source>
        <translation>俯视(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Walk round</source>
        <translation>绕台走动(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Television</source>
        <translation>电视转播(&amp;T)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拉近(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>拉远(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Higher</source>
        <translation>升高(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lower</source>
        <translation>降低(&amp;L)</translation>
    </message>
</context>
<context>
    <name>Arcade</name>
    <message>
        <source>The aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Gather the coins and strips that a level asks for, then reach its golden exit.</source>
        <translation>集齐本关要求的金币和整排钞票，再到达金色出口。</translation>
    </message>
    <message>
        <source>Turn to the snake&apos;s own left or right. Two quick presses make a U-turn.</source>
        <translation>向蛇自己的左边或右边转弯。快速连按两次即可掉头。</translation>
    </message>
    <message>
        <source>Hold to go fast or slow. Orange tiles force you fast, and blue ones slow.</source>
        <translation>按住可加速或减速。橙色地砖强制加速，蓝色地砖强制减速。</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Drag, or press Page Up and Page Down, to tilt it. V looks from overhead.</source>
        <translation>拖动鼠标，或按 Page Up 和 Page Down 调整俯角。按 V 切换到俯视。</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Each gives 10 times the multiplier, and a segment.</source>
        <translation>每枚得 10 分乘以倍率，蛇身加长一节。</translation>
    </message>
    <message>
        <source>Banknotes</source>
        <translation>钞票</translation>
    </message>
    <message>
        <source>Each gives 5 times the multiplier. A finished strip raises the multiplier and adds a segment.</source>
        <translation>每张得 5 分乘以倍率。吃完一整排，倍率加一，蛇身加长一节。</translation>
    </message>
    <message>
        <source>Bullet curtains</source>
        <translation>弹幕</translation>
    </message>
    <message>
        <source>The floor turns amber just before a volley. Get your head across between volleys; shots glance off your body.</source>
        <translation>每轮射击前，地面会先变成琥珀色。趁射击的间隙让蛇头穿过去；子弹伤不到蛇身。</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>A wall, a hole, a shot or your own body costs one of the level&apos;s three lives, and resets your multiplier and length.</source>
        <translation>每关有三条命。撞墙、掉进洞里、中弹或咬到自己都会丢一条命，倍率和长度也会重置。</translation>
    </message>
    <message>
        <source>Eat all you can before your life runs out.</source>
        <translation>在生命耗尽之前，能吃多少就吃多少。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>操控</translation>
    </message>
    <message>
        <source>The shark follows the pointer, or the arrow keys.</source>
        <translation>鲨鱼跟随鼠标指针游动，也可以用方向键控制。</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>The eight kinds give 1 to 8 points, and as much life, up to 100. The best are rare, quick and shy.</source>
        <translation>八种鱼分别值 1 到 8 分，并回复同样多的生命，上限为 100。分值越高的鱼越少、越快、越警觉。</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>气泡</translation>
    </message>
    <message>
        <source>Each one that you touch costs 30 life. More and more of them rise as time goes on.</source>
        <translation>每碰到一个，损失 30 点生命。时间越久，冒出的气泡越多。</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>街机</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>贪吃蛇</translation>
    </message>
    <message>
        <source>Shark</source>
        <translation>鲨鱼</translation>
    </message>
    <message>
        <source>Play Snake</source>
        <translation>玩贪吃蛇</translation>
    </message>
    <message>
        <source>Play Shark</source>
        <translation>玩鲨鱼</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Snooker alone, against a friend or against the computer.</source>
        <translation>斯诺克：单人练球、双人对战，或挑战电脑。</translation>
    </message>
    <message>
        <source>Go straight to a game: %1.</source>
        <translation>直接开始游戏：%1。</translation>
    </message>
    <message>
        <source>A .snooker file to replay.</source>
        <translation>要回放的 .snooker 文件。</translation>
    </message>
    <message>
        <source>The mode must be one of: %1.</source>
        <translation>模式必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>Qt&apos;s own options, such as -platform and -style, work too.</source>
        <translation>也可以使用 Qt 自带的选项，例如 -platform 和 -style。</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>the disk is nearly full</source>
        <translation>磁盘空间即将用尽</translation>
    </message>
    <message>
        <source>the disk keeps damaging them</source>
        <translation>磁盘反复损坏存档</translation>
    </message>
</context>
<context>
    <name>Casual</name>
    <message>
        <source>Casual</source>
        <translation>休闲规则</translation>
    </message>
    <message>
        <source>Casual rules are simple, and fouls are cheap.</source>
        <translation>休闲规则简单，罚分较轻。</translation>
    </message>
    <message>
        <source>Hitting nothing or potting the white costs 1. A wrong ball costs its own value. The points go to your opponent. After a red, the colour that you hit first is the ball on.</source>
        <translation>空杆或白球落袋罚 1 分，打错球按该球分值罚分，罚分加给对手。打进红球后，首先击中的彩球即为目标球。</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>no ball hit with %1 on</source>
        <translation>目标球是%1，未击中任何球</translation>
    </message>
    <message>
        <source>%1 hit first with %2 on</source>
        <translation>目标球是%2，先击中了%1</translation>
    </message>
    <message>
        <source>%1 hit at the same instant as %2</source>
        <translation>同时击中了%1和%2</translation>
    </message>
    <message>
        <source>%1 potted with %2 on</source>
        <translation>目标球是%2，%1却落袋</translation>
    </message>
    <message>
        <source>the white was potted</source>
        <translation>白球落袋</translation>
    </message>
    <message>
        <source>snookered behind the free ball</source>
        <translation>用自由球做斯诺克</translation>
    </message>
    <message>
        <source>the shot clock ran out</source>
        <translation>击球超时</translation>
    </message>
    <message>
        <source>Foul and a miss, %1: %2.</source>
        <translation>犯规且无意识救球，罚 %1 分：%2。</translation>
    </message>
    <message>
        <source>Foul, %1: %2.</source>
        <translation>犯规，罚 %1 分：%2。</translation>
    </message>
    <message>
        <source>Free ball.</source>
        <translation>自由球。</translation>
    </message>
    <message>
        <source>%1 passes the shot back.</source>
        <translation>%1 让对手继续击球。</translation>
    </message>
    <message>
        <source>%1 has the balls replaced.</source>
        <translation>%1 要求复位。</translation>
    </message>
    <message>
        <source>Warning: another miss loses the frame.</source>
        <translation>警告：再被判无意识救球将输掉本局。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 得 %2 分。</translation>
    </message>
    <message>
        <source>Scores level: the black is re-spotted and %1 wins the toss.</source>
        <translation>比分相同，争黑：%1 猜先获胜。</translation>
    </message>
    <message>
        <source>A foul on the last black ends the frame.</source>
        <translation>最后的黑球犯规，本局结束。</translation>
    </message>
    <message>
        <source>The last black is down.</source>
        <translation>最后的黑球已落袋。</translation>
    </message>
    <message>
        <source>Only the black is left, and the gap is over 7.</source>
        <translation>只剩黑球，且分差超过 7 分。</translation>
    </message>
    <message>
        <source>%1 forfeits the frame for a third miss.</source>
        <translation>%1 第三次被判无意识救球，本局判负。</translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation>%1 认输。</translation>
    </message>
    <message>
        <source>Free ball: any colour counts as %1.</source>
        <translation>自由球：任意彩球可当作%1。</translation>
    </message>
    <message>
        <source>%1 is on.</source>
        <translation>目标球是%1。</translation>
    </message>
    <message>
        <source>Touching ball: play away from it.</source>
        <translation>贴球：请向远离它的方向击球。</translation>
    </message>
    <message>
        <source>Pot off the %1: %2 chance.</source>
        <translation>借%1传球进袋：成功率 %2。</translation>
    </message>
    <message>
        <source>Safety off the %1: %2 chance.</source>
        <translation>借%1防守：成功率 %2。</translation>
    </message>
    <message>
        <source>Escape onto the %1: %2 chance.</source>
        <translation>解%1：成功率 %2。</translation>
    </message>
    <message>
        <source>Pot the %1: %2 chance.</source>
        <translation>进攻%1：成功率 %2。</translation>
    </message>
    <message>
        <source>It clips the pack and brings the white back to safety.</source>
        <translation>薄擦球堆，让白球回到安全位置。</translation>
    </message>
    <message>
        <source>It leaves the white on the %1.</source>
        <translation>白球会走到打%1的位置。</translation>
    </message>
    <message>
        <source>It keeps the break going.</source>
        <translation>这样可以延续单杆。</translation>
    </message>
    <message>
        <source>It knocks other balls into the open.</source>
        <translation>同时把其他球撞开。</translation>
    </message>
    <message>
        <source>One ball knocks in another.</source>
        <translation>用一颗球把另一颗传进袋。</translation>
    </message>
    <message>
        <source>The ball goes in off a cushion.</source>
        <translation>翻袋进球。</translation>
    </message>
    <message>
        <source>Only the pot matters here.</source>
        <translation>此时只需把球打进。</translation>
    </message>
    <message>
        <source>It leaves little if it misses.</source>
        <translation>连攻带守，不进也不易漏球。</translation>
    </message>
    <message>
        <source>No pot is worth the risk, and this leaves the least.</source>
        <translation>没有值得冒险的进攻，这样留给对手的机会最少。</translation>
    </message>
    <message>
        <source>It hides the white from every ball on.</source>
        <translation>把白球藏起来，做成斯诺克。</translation>
    </message>
    <message>
        <source>It is the surest way to the hidden ball.</source>
        <translation>这是解到球最稳妥的线路。</translation>
    </message>
    <message>
        <source>Power %1, spin: %2.</source>
        <translation>力度 %1，杆法：%2。</translation>
    </message>
    <message>
        <source>The white is in hand.</source>
        <translation>白球成为手中球。</translation>
    </message>
    <message>
        <source>a push stroke on the %1</source>
        <translation>对%1推杆</translation>
    </message>
    <message>
        <source>snookered behind the nominated %1</source>
        <translation>用指定的%1做斯诺克</translation>
    </message>
    <message>
        <source>no ball potted or sent to a cushion</source>
        <translation>没有球入袋，也没有球碰库</translation>
    </message>
    <message>
        <source>Ball in hand, anywhere.</source>
        <translation>白球可放在台面任意位置。</translation>
    </message>
    <message>
        <source>%1 takes the white in hand.</source>
        <translation>%1 选择手中球。</translation>
    </message>
    <message>
        <source>%1 lags to %2 cm.</source>
        <translation>%1 比球：距库 %2 厘米。</translation>
    </message>
    <message>
        <source>%1 wins the lag.</source>
        <translation>%1 赢得比球。</translation>
    </message>
    <message>
        <source>Neither wins, so both lag again.</source>
        <translation>未分胜负，双方重新比球。</translation>
    </message>
    <message>
        <source>All %1 strokes are played.</source>
        <translation>%1 杆已全部打完。</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>时间到。</translation>
    </message>
    <message>
        <source>The tie-break settles it.</source>
        <translation>加赛决出胜负。</translation>
    </message>
    <message>
        <source>Tie-break: pot the %1 from the D.</source>
        <translation>加赛：从 D 区打进%1。</translation>
    </message>
    <message>
        <source>Play straight up the table.</source>
        <translation>沿球台纵向直打。</translation>
    </message>
    <message>
        <source>It stops close to the near cushion.</source>
        <translation>白球会停在近端库边附近。</translation>
    </message>
    <message>
        <source>%1 wins the lag and gives away the break-off.</source>
        <translation>%1 赢得比球，让对手开球。</translation>
    </message>
    <message>
        <source>That is %1 in a row.</source>
        <translation>已连续 %1 次。</translation>
    </message>
    <message>
        <source>The frame ends level. %1 wins the toss and has the first try.</source>
        <translation>本局结束，比分相同。%1 猜先获胜，先击球。</translation>
    </message>
    <message>
        <source>%1’s lag is void: it must go once to the far cushion and straight back.</source>
        <translation>%1 的比球无效：白球须碰对面库边一次后直接返回。</translation>
    </message>
    <message>
        <source>Lag for the break: off the far cushion and back, as near to this end as you can.</source>
        <translation>比球争开球权：白球碰对面库边后返回，停得离这一端越近越好。</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Foul and a miss</source>
        <translation>犯规且无意识救球</translation>
    </message>
    <message>
        <source>Free ball</source>
        <translation>自由球</translation>
    </message>
    <message>
        <source>%1 may play any colour as %2.</source>
        <translation>%1 可将任意彩球当作%2。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 loses the frame with another miss.</source>
        <translation>%1 再被判无意识救球将输掉本局。</translation>
    </message>
    <message>
        <source>Touching ball</source>
        <translation>贴球</translation>
    </message>
    <message>
        <source>%1 must play away from it.</source>
        <translation>%1 须向远离它的方向击球。</translation>
    </message>
    <message>
        <source>Snookers required</source>
        <translation>需做斯诺克</translation>
    </message>
    <message>
        <source>%1 is %2 behind, and needs %3.</source>
        <translation>%1 落后 %2 分，需做 %3 次斯诺克。</translation>
    </message>
    <message>
        <source>Frame ball</source>
        <translation>超分球</translation>
    </message>
    <message>
        <source>%1 needs only the %2.</source>
        <translation>%1 打进%2即可超分。</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>击球限时</translation>
    </message>
    <message>
        <source>%1 seconds for each stroke from now on.</source>
        <translation>从现在起，每杆限时 %1 秒。</translation>
    </message>
    <message>
        <source>%1 off the score: %2.</source>
        <translation>扣 %1 分：%2。</translation>
    </message>
    <message>
        <source>%1 to %2: %3.</source>
        <translation>%2 得 %1 分：%3。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a break of %1 to finish.</source>
        <translation>以单杆 %1 分收尾。</translation>
    </message>
    <message>
        <source>a break of %1, then %2.</source>
        <translation>单杆 %1 分，随后%2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>the break-off</source>
        <translation>开球</translation>
    </message>
    <message>
        <source>a safety shot</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>a snooker</source>
        <translation>做成斯诺克</translation>
    </message>
    <message>
        <source>a missed pot</source>
        <translation>进攻未进</translation>
    </message>
    <message>
        <source>a missed long pot</source>
        <translation>长台未进</translation>
    </message>
    <message>
        <source>a foul</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Balls replaced</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>%1 must play the shot again.</source>
        <translation>%1 须重打这一杆。</translation>
    </message>
    <message>
        <source>Passed back</source>
        <translation>让杆</translation>
    </message>
    <message>
        <source>%1 must play from here.</source>
        <translation>%1 须从现在的位置继续击球。</translation>
    </message>
    <message>
        <source>Foul and a miss by %1, %2: %3.</source>
        <translation>%1 犯规且无意识救球，罚 %2 分：%3。</translation>
    </message>
    <message>
        <source>Foul by %1, %2: %3.</source>
        <translation>%1 犯规，罚 %2 分：%3。</translation>
    </message>
</context>
<context>
    <name>DataFolderText</name>
    <message>
        <source>another copy of the game is using them</source>
        <translation>另一个游戏窗口正在使用它们</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>the saved games belong to a newer Snooker Battle</source>
        <translation>存档来自更新版本的决战斯诺克</translation>
    </message>
    <message>
        <source>the file does not hold the tables of saved games</source>
        <translation>文件中没有存档的数据表</translation>
    </message>
    <message>
        <source>the database is locked by another program</source>
        <translation>存档被另一个程序锁定</translation>
    </message>
</context>
<context>
    <name>DrillJson</name>
    <message>
        <source>must hold a ball that is on</source>
        <translation>必须包含目标球</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>不能为空</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>must be a list of at most %1 items</source>
        <translation>必须是最多 %1 项的列表</translation>
    </message>
    <message>
        <source>must be a number from %1 to %2</source>
        <translation>必须是 %1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>必须是 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be text of at most %1 characters</source>
        <translation>必须是最多 %1 个字符的文本</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>must be a list of %1 numbers from -%2 to %2</source>
        <translation>必须是 %1 个 -%2 到 %2 之间的数组成的列表</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>必须是以下之一：%1</translation>
    </message>
    <message>
        <source>is not a known key; those here are: %1</source>
        <translation>不是已知的键；此处可用：%1</translation>
    </message>
    <message>
        <source>%1, not the text &quot;%2&quot;</source>
        <translation>%1，而不是文本“%2”</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file could not be saved</source>
        <translation>无法保存文件</translation>
    </message>
    <message>
        <source>The file could not be opened</source>
        <translation>无法打开文件</translation>
    </message>
    <message>
        <source>Snooker matches</source>
        <translation>斯诺克比赛记录</translation>
    </message>
    <message>
        <source>Practice positions</source>
        <translation>练习球形</translation>
    </message>
    <message>
        <source>Animated WebP clips</source>
        <translation>WebP 动图</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
</context>
<context>
    <name>FileFormat</name>
    <message>
        <source>the file is larger than %1 MiB</source>
        <translation>文件大于 %1 MiB</translation>
    </message>
    <message>
        <source>must be &quot;%1&quot;</source>
        <translation>必须是“%1”</translation>
    </message>
    <message>
        <source>the file is in format version %1, which needs a newer Snooker Battle</source>
        <translation>文件的格式版本为 %1，需要更新版本的决战斯诺克</translation>
    </message>
</context>
<context>
    <name>FormArt</name>
    <message>
        <source>%1’s rating</source>
        <translation>%1 的等级分</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 到 %3</translation>
    </message>
    <message>
        <source>Head to head: won–lost</source>
        <translation>交手记录：胜–负</translation>
    </message>
    <message>
        <source>%1 has beaten %2 of the %3 computers</source>
        <translation>%3 位电脑对手中，%1 已战胜 %2 位</translation>
    </message>
</context>
<context>
    <name>FrameJson</name>
    <message>
        <source>must have a score for each player</source>
        <translation>必须包含每位球员的得分</translation>
    </message>
    <message>
        <source>must hold the white</source>
        <translation>必须包含白球</translation>
    </message>
    <message>
        <source>names a ball that is not on the table</source>
        <translation>指定的球不在台面上</translation>
    </message>
    <message>
        <source>must be %1 with these balls on the table</source>
        <translation>按台面上的球，必须是 %1</translation>
    </message>
    <message>
        <source>leaves no stroke to play</source>
        <translation>已没有剩余杆数</translation>
    </message>
    <message>
        <source>is not a ball that may be nominated</source>
        <translation>不是可以指定的球</translation>
    </message>
    <message>
        <source>names %1, which is not on the table</source>
        <translation>提到了不在台面上的 %1</translation>
    </message>
    <message>
        <source>cannot hold the white</source>
        <translation>不能包含白球</translation>
    </message>
    <message>
        <source>has %1 both potted and at rest</source>
        <translation>中的 %1 既已落袋又停在台面上</translation>
    </message>
    <message>
        <source>is no part of this game</source>
        <translation>不属于这种玩法</translation>
    </message>
    <message>
        <source>must hold only the white in a lag</source>
        <translation>在比球时只能有白球</translation>
    </message>
    <message>
        <source>leaves no time to play</source>
        <translation>已没有剩余时间</translation>
    </message>
    <message>
        <source>must be left out of a lag or a decider</source>
        <translation>在比球或加赛时不能给出</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>the disk keeps damaging them</source>
        <translation>磁盘反复损坏存档</translation>
    </message>
</context>
<context>
    <name>JsonLines</name>
    <message>
        <source>longer than %1 MiB</source>
        <translation>长度超过 %1 MiB</translation>
    </message>
    <message>
        <source>%1; end each line with LF or CRLF, not CR alone</source>
        <translation>%1；每行请以 LF 或 CRLF 结尾，不要只用 CR</translation>
    </message>
    <message>
        <source>%1; give one JSON object a line</source>
        <translation>%1；请每行给出一个 JSON 对象</translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 重复出现</translation>
    </message>
    <message>
        <source>there are more than %1 values</source>
        <translation>值的数量超过 %1 个</translation>
    </message>
    <message>
        <source>too deeply nested: more than %1 levels</source>
        <translation>嵌套过深：超过 %1 层</translation>
    </message>
    <message>
        <source>an object has more than %1 keys</source>
        <translation>一个对象的键超过 %1 个</translation>
    </message>
    <message>
        <source>a comma after the last item</source>
        <translation>最后一项之后多了逗号</translation>
    </message>
    <message>
        <source>a comment</source>
        <translation>含有注释</translation>
    </message>
    <message>
        <source>&apos;%1&apos; after the end</source>
        <translation>结尾之后还有“%1”</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>不应出现“%1”</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>a bracket or a quote is still open</source>
        <translation>括号或引号没有闭合</translation>
    </message>
    <message>
        <source>%3, at line %1, column %2</source>
        <translation>%3（第 %1 行第 %2 列）</translation>
    </message>
    <message>
        <source>%2, at column %1</source>
        <translation>%2（第 %1 列）</translation>
    </message>
    <message>
        <source>the text is not saved as UTF-8</source>
        <translation>文本不是以 UTF-8 保存的</translation>
    </message>
    <message>
        <source>a list, not a JSON object</source>
        <translation>这是列表，不是 JSON 对象</translation>
    </message>
</context>
<context>
    <name>LevelJson</name>
    <message>
        <source>has &quot;%2&quot; in column %1, which is not a tile</source>
        <translation>的第 %1 列是“%2”，这不是有效的地砖</translation>
    </message>
    <message>
        <source>is %1×%2 cells, and the most is %3×%3</source>
        <translation>的大小为 %1×%2 格，上限是 %3×%3</translation>
    </message>
    <message>
        <source>is %1 cells long, but the first row is %2</source>
        <translation>的长度为 %1 格，但第一行是 %2 格</translation>
    </message>
    <message>
        <source>must have one start (^, v, &lt; or &gt;), but has %1</source>
        <translation>必须有且只有一个起点（^、v、&lt; 或 &gt;），现有 %1 个</translation>
    </message>
    <message>
        <source>must have floor for one cell ahead of the start and %1 behind it</source>
        <translation>中起点的前方 1 格和后方 %1 格必须是地面</translation>
    </message>
    <message>
        <source>has no exit (E) that can be reached from the start</source>
        <translation>中没有能从起点到达的出口（E）</translation>
    </message>
    <message>
        <source>has more than %1 strips of banknotes</source>
        <translation>中的钞票超过了 %1 排</translation>
    </message>
    <message>
        <source>is %1, but only %2 can be reached</source>
        <translation>为 %1，但能拿到的只有 %2</translation>
    </message>
</context>
<context>
    <name>MatchJson</name>
    <message>
        <source>is damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>must hold one player for solo and two for a match</source>
        <translation>单人模式须有一位球员，比赛须有两位</translation>
    </message>
    <message>
        <source>cannot follow what comes before it</source>
        <translation>与前面的记录接不上</translation>
    </message>
    <message>
        <source>the match has no moves</source>
        <translation>比赛没有任何记录</translation>
    </message>
    <message>
        <source>is off the table</source>
        <translation>不在球台上</translation>
    </message>
    <message>
        <source>must be a whole number in quotes</source>
        <translation>必须是加引号的整数</translation>
    </message>
</context>
<context>
    <name>MatchStore</name>
    <message>
        <source>that game is no longer stored</source>
        <translation>该对局已不在存档中</translation>
    </message>
</context>
<context>
    <name>Official</name>
    <message>
        <source>Official</source>
        <translation>正式规则</translation>
    </message>
    <message>
        <source>Official rules have free balls, misses and fouls of 4 to 7.</source>
        <translation>正式规则有自由球和无意识救球，犯规罚 4 至 7 分。</translation>
    </message>
    <message>
        <source>The rules of the professional game. A foul costs the value of the ball on or of the ball concerned, whichever is higher, and at least 4.</source>
        <translation>职业比赛的规则。犯规按目标球和相关球中较高的分值罚分，最少 4 分。</translation>
    </message>
    <message>
        <source>Nominating</source>
        <translation>指定球</translation>
    </message>
    <message>
        <source>After a red, say which colour you mean: aim at it, click it under the table, or press its number.</source>
        <translation>打进红球后须指定彩球：瞄准它、在球台下方点击它，或按它的分值键。</translation>
    </message>
    <message>
        <source>After a foul</source>
        <translation>犯规之后</translation>
    </message>
    <message>
        <source>The other player may play, or pass the shot back.</source>
        <translation>对手可以自己打，也可以让犯规方继续击球。</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>无意识救球</translation>
    </message>
    <message>
        <source>If the white failed to hit a ball on, the other player may also have the balls replaced and the shot played again. Lenient allows this twice in a row. Strict allows it without limit, and a third miss at a ball in full view loses the frame.</source>
        <translation>若白球未能击中目标球，对手还可以要求复位重打。“宽松”最多连续复位两次；“严格”不限次数，且在能看到整颗目标球时第三次失误即判负本局。</translation>
    </message>
    <message>
        <source>Snookered</source>
        <translation>被做斯诺克</translation>
    </message>
    <message>
        <source>Other balls stop you from hitting both edges of every ball on.</source>
        <translation>由于其他球的阻挡，你无法直接击中任何一颗目标球的两个薄边。</translation>
    </message>
    <message>
        <source>Free ball</source>
        <translation>自由球</translation>
    </message>
    <message>
        <source>If a foul leaves you snookered, nominate any colour. It counts as the ball on, and comes back if potted.</source>
        <translation>对手犯规后你若被做斯诺克，可指定任意彩球当作目标球，打进后放回点位。</translation>
    </message>
    <message>
        <source>Touching ball</source>
        <translation>贴球</translation>
    </message>
    <message>
        <source>Play away from a ball that touches the white. If it is on, it counts as hit.</source>
        <translation>白球与其他球相贴时，须向远离它的方向击球。若它是目标球，则视为已击中。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推杆</translation>
    </message>
    <message>
        <source>It is a foul to play into a ball that touches the white, or into one under 3 mm away unless the cut is very fine.</source>
        <translation>向与白球相贴的球击打属于犯规；两球相距不足 3 毫米时，除非切得极薄，否则同样犯规。</translation>
    </message>
    <message>
        <source>The last black</source>
        <translation>最后的黑球</translation>
    </message>
    <message>
        <source>The first pot or foul ends the frame. So does a visit that ends with the gap over 7.</source>
        <translation>进球或犯规即结束本局。一次上手结束时分差超过 7 分，本局同样结束。</translation>
    </message>
</context>
<context>
    <name>PhysicsJson</name>
    <message>
        <source>is not a ball: use white, a colour, or red1 to red15</source>
        <translation>不是球名：请使用 white、彩球名或 red1 至 red15</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>重复出现</translation>
    </message>
    <message>
        <source>%1 is off the table, in a cushion or over a pocket</source>
        <translation>%1 在台面之外、库边之内或袋口之上</translation>
    </message>
    <message>
        <source>%1 overlaps %2</source>
        <translation>%1 与 %2 重叠</translation>
    </message>
    <message>
        <source>has side and top that reach outside a circle of %1</source>
        <translation>的 side 和 top 超出了半径 %1 的圆</translation>
    </message>
    <message>
        <source>must hold the white</source>
        <translation>必须包含白球</translation>
    </message>
    <message>
        <source>give either shot or launch</source>
        <translation>shot 和 launch 须且只须给出一个</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Save a clip</source>
        <translation>保存动图</translation>
    </message>
    <message>
        <source>A clip is an animated picture, which any web browser plays.</source>
        <translation>动图用任何浏览器都能播放。</translation>
    </message>
    <message>
        <source>The break of %1</source>
        <translation>整个单杆（%1 分）</translation>
    </message>
    <message>
        <source>This shot</source>
        <translation>这一杆</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>%1 (%2), in the folder %3</source>
        <translation>%1（%2），位于文件夹“%3”</translation>
    </message>
</context>
<context>
    <name>Reel</name>
    <message>
        <source>A break of %1 by %2</source>
        <translation>%2 的单杆 %1 分</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>精彩镜头</translation>
    </message>
</context>
<context>
    <name>ReplayTag</name>
    <message>
        <source>SLOW REPLAY</source>
        <translation>慢动作回放</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>it is not as it was saved</source>
        <translation>内容与保存时不一致</translation>
    </message>
</context>
<context>
    <name>ShootOut</name>
    <message>
        <source>Shoot Out</source>
        <translation>单局限时赛</translation>
    </message>
    <message>
        <source>One frame in ten minutes, with a shot clock.</source>
        <translation>一局十分钟，每杆限时。</translation>
    </message>
    <message>
        <source>One frame against the clock. Every stroke must pot a ball or reach a cushion, and any foul gives ball in hand.</source>
        <translation>与时间赛跑的一局。每一杆都必须进球或碰库，任何犯规都判给对手手中球。</translation>
    </message>
    <message>
        <source>The lag</source>
        <translation>比球</translation>
    </message>
    <message>
        <source>Each player sends the white from the D to the far cushion and back. Whoever stops nearer the baulk cushion chooses who breaks. Touching a side cushion voids a lag.</source>
        <translation>双方各从 D 区把白球打向对面的库边再返回，停得离底库更近的一方决定由谁开球。碰到侧库则比球无效。</translation>
    </message>
    <message>
        <source>Ten minutes</source>
        <translation>十分钟</translation>
    </message>
    <message>
        <source>The clock starts with the break-off. Whoever leads when it stops wins, and a stroke under way still counts.</source>
        <translation>从开球起计时。时间到时领先者获胜，已经击出的一杆仍然有效。</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>击球限时</translation>
    </message>
    <message>
        <source>A cushion</source>
        <translation>碰库</translation>
    </message>
    <message>
        <source>Each stroke must pot a ball, or send any ball to a cushion, before or after the contact. Failing costs at least 5.</source>
        <translation>每一杆都必须进球，或让任意一颗球在击中前后碰到库边，否则至少罚 5 分。</translation>
    </message>
    <message>
        <source>Any foul</source>
        <translation>任何犯规</translation>
    </message>
    <message>
        <source>The other player has the white in hand anywhere on the table. There is no free ball or miss.</source>
        <translation>对手可把白球放在台面任意位置。没有自由球，也不判无意识救球。</translation>
    </message>
    <message>
        <source>Level at the end</source>
        <translation>终场平分</translation>
    </message>
    <message>
        <source>The players take turns to pot the blue off its spot from the D, until one leads after equal tries.</source>
        <translation>双方轮流从 D 区击打点位上的蓝球，直到击球次数相同时有一方领先。</translation>
    </message>
    <message>
        <source>After the break-off, you have 15 seconds for each stroke, and 10 in the last five minutes. Running out costs 5, or 6 with the pink on, or 7 with the black or any colour on.</source>
        <translation>开球之后每杆限时 15 秒，最后五分钟为 10 秒。超时罚 5 分；目标球为粉球时罚 6 分，为黑球或任意彩球时罚 7 分。</translation>
    </message>
</context>
<context>
    <name>SixReds</name>
    <message>
        <source>Six Reds</source>
        <translation>六红球</translation>
    </message>
    <message>
        <source>Official rules with six reds, for a quick frame.</source>
        <translation>只用六颗红球的正式规则，一局很快。</translation>
    </message>
    <message>
        <source>The official rules with six reds, a limit on replacing the balls, and no snooker behind a nominated colour.</source>
        <translation>正式规则，只用六颗红球；复位次数有限，且不得用指定的彩球做斯诺克。</translation>
    </message>
    <message>
        <source>The balls</source>
        <translation>用球</translation>
    </message>
    <message>
        <source>Six reds and the colours, so the highest usual break is 75. The official rules hold, except as follows.</source>
        <translation>六颗红球加全部彩球，通常的单杆最高分为 75 分。除以下各条外，均按正式规则。</translation>
    </message>
    <message>
        <source>No hiding</source>
        <translation>不得藏球</translation>
    </message>
    <message>
        <source>After a red, it is a foul to leave your opponent snookered behind the colour that you nominated.</source>
        <translation>打进红球后，用自己指定的彩球给对手做斯诺克即为犯规。</translation>
    </message>
    <message>
        <source>Five misses</source>
        <translation>连续五次</translation>
    </message>
    <message>
        <source>The balls may be replaced after four misses in a row. After a fifth, the other player may play, pass back or take the white in hand anywhere, though not in hand if either player needs snookers.</source>
        <translation>连续四次无意识救球以内可以复位。第五次之后，对手可以击球、让杆，或把白球放在台面任意位置；任何一方已被超分时不能选择手中球。</translation>
    </message>
    <message>
        <source>Three misses</source>
        <translation>连续三次</translation>
    </message>
    <message>
        <source>A third miss at a ball in full view loses the frame.</source>
        <translation>能看到整颗目标球却连续三次未击中，即输掉本局。</translation>
    </message>
</context>
<context>
    <name>SnookerGame</name>
    <message>
        <source>Snooker</source>
        <translation>斯诺克</translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message>
        <source>Solo 25</source>
        <translation>单人 25 杆</translation>
    </message>
    <message>
        <source>Score all you can in 25 strokes.</source>
        <translation>在 25 杆内尽量多得分。</translation>
    </message>
    <message>
        <source>Casual rules on your own, with 25 strokes. Penalties come off your score, and the final score goes on the hero board.</source>
        <translation>按休闲规则独自击球 25 杆。罚分从自己的得分中扣除，最终得分登上英雄榜。</translation>
    </message>
</context>
<context>
    <name>VersionOneArchive</name>
    <message>
        <source>some of its moves are missing</source>
        <translation>缺少部分击球记录</translation>
    </message>
    <message>
        <source>it does not read back as it was</source>
        <translation>转换后的内容与原来不一致</translation>
    </message>
</context>
<context>
    <name>WebpWriter</name>
    <message>
        <source>the clip is too long for a WebP file</source>
        <translation>动图太长，WebP 文件容纳不下</translation>
    </message>
    <message>
        <source>a picture could not be compressed</source>
        <translation>有一帧画面无法压缩</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>a colour</source>
        <translation>任意彩球</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红球</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄球</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿球</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>咖啡球</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝球</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉球</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑球</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白球</translation>
    </message>
    <message>
        <source>Club</source>
        <comment>table</comment>
        <translation>俱乐部台</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比赛台</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典台</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>严格</translation>
    </message>
    <message>
        <source>Lenient</source>
        <translation>宽松</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No guide</source>
        <translation>无辅助线</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>瞄准线</translation>
    </message>
    <message>
        <source>Ghost ball</source>
        <translation>假想球</translation>
    </message>
    <message>
        <source>Full paths</source>
        <translation>完整线路</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>业余爱好者</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>俱乐部高手</translation>
    </message>
    <message>
        <source>Professional</source>
        <translation>职业球员</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>进攻型</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均衡型</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>稳健型</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>自己打</translation>
    </message>
    <message>
        <source>Pass back</source>
        <translation>让杆</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Burgundy</source>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1, best of %2</source>
        <translation>%1，%2 局制</translation>
    </message>
    <message>
        <source>top</source>
        <translation>高杆</translation>
    </message>
    <message>
        <source>screw</source>
        <translation>低杆</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右塞</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左塞</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中杆</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Highest break</source>
        <translation>单杆最高分</translation>
    </message>
    <message>
        <source>Pot success</source>
        <translation>进球成功率</translation>
    </message>
    <message>
        <source>Long pot success</source>
        <translation>长台成功率</translation>
    </message>
    <message>
        <source>Safety success</source>
        <translation>防守成功率</translation>
    </message>
    <message>
        <source>Fouls</source>
        <translation>犯规次数</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>球员 %1</translation>
    </message>
    <message>
        <source>Every player needs a name.</source>
        <translation>每位球员都需要姓名。</translation>
    </message>
    <message>
        <source>That is how a computer is shown. Choose another name.</source>
        <translation>这是电脑对手的显示方式，请换一个名字。</translation>
    </message>
    <message>
        <source>The players need different names.</source>
        <translation>两位球员的姓名不能相同。</translation>
    </message>
    <message>
        <source>Computer %1 (%2)</source>
        <translation>电脑 %1·%2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>电脑·%1</translation>
    </message>
    <message>
        <source>%1, on both sides</source>
        <translation>%1 与自己对打</translation>
    </message>
    <message>
        <source>Ball in hand</source>
        <translation>手中球</translation>
    </message>
    <message>
        <source>Local club</source>
        <translation>本地俱乐部</translation>
    </message>
    <message>
        <source>Tournament hall</source>
        <translation>比赛大厅</translation>
    </message>
    <message>
        <source>Championship arena</source>
        <translation>冠军赛场</translation>
    </message>
</context>
<context>
    <name>snooker::AboutDialog</name>
    <message>
        <source>About Snooker Battle</source>
        <translation>关于决战斯诺克</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>© 2027 The Snooker Battle developers</source>
        <translation>© 2027 决战斯诺克开发者</translation>
    </message>
    <message>
        <source>Free software under the MIT licence.</source>
        <translation>自由软件，以 MIT 许可证发布。</translation>
    </message>
    <message>
        <source>Contact: %1</source>
        <translation>联系方式：%1</translation>
    </message>
    <message>
        <source>Homepage: %1</source>
        <translation>主页：%1</translation>
    </message>
    <message>
        <source>Details for a problem report</source>
        <translation>用于问题报告的信息</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制信息</translation>
    </message>
    <message>
        <source>Snooker Battle</source>
        <translation>决战斯诺克</translation>
    </message>
</context>
<context>
    <name>snooker::BoardPage</name>
    <message>
        <source>The top step is free</source>
        <translation>冠军宝座，虚位以待</translation>
    </message>
    <message>
        <source>Nobody has a result here with this aim guide yet.</source>
        <translation>还没有人用这种瞄准辅助留下成绩。</translation>
    </message>
    <message>
        <source>Finish a game, and your name will be the first one here.</source>
        <translation>打完一场，你就是榜上第一人。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Aim guide</source>
        <translation>瞄准辅助</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>最近比赛</translation>
    </message>
    <message>
        <source>Won–lost against</source>
        <translation>对各级电脑的胜负</translation>
    </message>
    <message>
        <source>On the podium: %1</source>
        <translation>领奖台：%1</translation>
    </message>
</context>
<context>
    <name>snooker::CallsDialog</name>
    <message>
        <source>Last calls</source>
        <translation>最近的判罚</translation>
    </message>
    <message>
        <source>Nothing has been called yet.</source>
        <translation>还没有任何判罚。</translation>
    </message>
    <message>
        <source>The latest is first.</source>
        <translation>最新的排在最前。</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>%1 犯规。</translation>
    </message>
</context>
<context>
    <name>snooker::CaptionBoard</name>
    <message>
        <source>Captions</source>
        <translation>字幕</translation>
    </message>
</context>
<context>
    <name>snooker::CareerDialog</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 的%2生涯</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>最近的比赛</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Elo rating</source>
        <translation>Elo 等级分</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>最高等级分</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>比赛胜率</translation>
    </message>
    <message>
        <source>Fifties</source>
        <translation>单杆 50+</translation>
    </message>
    <message>
        <source>Centuries</source>
        <translation>单杆破百</translation>
    </message>
</context>
<context>
    <name>snooker::ContinueDialog</name>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的对局</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>球员</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>丢弃这场对局？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>%1, unranked copy</source>
        <translation>%1，副本，不计排名</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>%1 resigns</source>
        <translation>%1 认输</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>要认输这场比赛吗？</translation>
    </message>
    <message>
        <source>%1 is under way, so discarding it is a resignation, and counts as a loss.</source>
        <translation>%1 的比赛已经开始，放弃它就是认输，会记为一场失利。</translation>
    </message>
</context>
<context>
    <name>snooker::ControlBar</name>
    <message>
        <source>Cue elevation</source>
        <translation>抬杆角度</translation>
    </message>
    <message>
        <source>Last calls</source>
        <translation>最近的判罚</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
</context>
<context>
    <name>snooker::CueDialog</name>
    <message>
        <source>Cue</source>
        <translation>球杆</translation>
    </message>
</context>
<context>
    <name>snooker::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>snooker::DrillScreen</name>
    <message>
        <source>Lesson complete</source>
        <translation>入门课完成</translation>
    </message>
    <message>
        <source>You can aim, set the power and use spin. F1 shows the rules and controls at any time.</source>
        <translation>你已学会瞄准、控制力度和使用杆法。随时可按 F1 查看规则与操作。</translation>
    </message>
    <message>
        <source>Play Solo 25</source>
        <translation>开始单人 25 杆</translation>
    </message>
    <message>
        <source>You scored %1; the goal is %2.</source>
        <translation>你的成绩是 %1，目标是 %2。</translation>
    </message>
    <message>
        <source>That is a personal best.</source>
        <translation>这是你的最好成绩。</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>你的最好成绩是 %1。</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>达成目标</translation>
    </message>
    <message>
        <source>Drill over</source>
        <translation>练习结束</translation>
    </message>
    <message>
        <source>Other drills</source>
        <translation>其他练习</translation>
    </message>
    <message>
        <source>No pot.</source>
        <translation>没有进球。</translation>
    </message>
    <message>
        <source>The white stopped outside the ring.</source>
        <translation>白球停在了圈外。</translation>
    </message>
    <message>
        <source>Well played.</source>
        <translation>好球！</translation>
    </message>
    <message>
        <source>SHOT</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>REMAINING</source>
        <translation>台面剩余</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>snooker::FrameResultDialog</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Whose shots?</source>
        <translation>复盘谁的击球？</translation>
    </message>
    <message>
        <source>%1 scores %2</source>
        <translation>%1 得 %2 分</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 wins the match</source>
        <translation>%1 赢得比赛</translation>
    </message>
    <message>
        <source>%1 takes the frame</source>
        <translation>%1 赢得本局</translation>
    </message>
    <message>
        <source>Frames: %1.</source>
        <translation>局分：%1。</translation>
    </message>
    <message>
        <source>This game is not ranked.</source>
        <translation>本场不计入排名。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>技术统计</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>全场</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>最后一局</translation>
    </message>
    <message>
        <source>%1 had a head start of %2.</source>
        <translation>%1 受让 %2 分。</translation>
    </message>
    <message>
        <source>This game was also played on or discarded elsewhere, so this copy is not ranked.</source>
        <translation>这局已在别处继续或放弃，因此这份副本不计排名。</translation>
    </message>
    <message>
        <source>%1 had help, so the win is not ranked.</source>
        <translation>%1 使用了辅助，这场胜利不计排名。</translation>
    </message>
    <message>
        <source>The loss counts, help or no help.</source>
        <translation>无论是否使用辅助，失利都会计入。</translation>
    </message>
    <message>
        <source>FRAMES</source>
        <translation>局分</translation>
    </message>
    <message>
        <source>POINTS</source>
        <translation>比分</translation>
    </message>
    <message>
        <source>Maximum break</source>
        <translation>满分杆</translation>
    </message>
    <message>
        <source>Century break</source>
        <translation>单杆破百</translation>
    </message>
    <message>
        <source>Last frame: %1.</source>
        <translation>末局比分：%1。</translation>
    </message>
</context>
<context>
    <name>snooker::GameOverDialog</name>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Number %1 on the hero board.</source>
        <translation>英雄榜第 %1 名。</translation>
    </message>
    <message>
        <source>Hero board</source>
        <translation>英雄榜</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Your best break yet: %1.</source>
        <translation>你的单杆新纪录：%1 分。</translation>
    </message>
    <message>
        <source>%1’s best break yet: %2.</source>
        <translation>%1 的单杆新纪录：%2 分。</translation>
    </message>
    <message>
        <source>Your best break in this game: %1.</source>
        <translation>你本场的最高单杆：%1 分。</translation>
    </message>
    <message>
        <source>The best break in this game: %2, by %1.</source>
        <translation>本场最高单杆：%1 的 %2 分。</translation>
    </message>
    <message>
        <source>%1’s highest rating yet</source>
        <translation>%1 的等级分创新高</translation>
    </message>
    <message>
        <source>%1’s rating</source>
        <translation>%1 的等级分</translation>
    </message>
    <message>
        <source>New record</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Record break</source>
        <translation>单杆新纪录</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%2 打出 %1 分</translation>
    </message>
</context>
<context>
    <name>snooker::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Snooker</source>
        <translation>斯诺克</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Strike the white to knock the other balls into the pockets. The higher score wins the frame.</source>
        <translation>击打白球，把其他球撞入袋中。得分高者赢得本局。</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Pot a red, then any colour, then a red again. Reds stay down; colours come back.</source>
        <translation>先打进一颗红球，再打任意彩球，然后再打红球。红球不取回，彩球放回点位。</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>清彩</translation>
    </message>
    <message>
        <source>When the reds are gone, pot the colours from yellow to black. Now they stay down.</source>
        <translation>红球打完后，从黄球到黑球依次打进彩球，此时彩球不再取回。</translation>
    </message>
    <message>
        <source>The ball on</source>
        <translation>目标球</translation>
    </message>
    <message>
        <source>The ball that the white must hit first. It is shown at the top right.</source>
        <translation>白球必须首先击中的球，显示在右上角。</translation>
    </message>
    <message>
        <source>A break</source>
        <translation>单杆</translation>
    </message>
    <message>
        <source>You play on for as long as you pot. The points from one visit are a break.</source>
        <translation>只要进球就可以继续击球。一次上手的连续得分叫作单杆得分。</translation>
    </message>
    <message>
        <source>A foul</source>
        <translation>犯规</translation>
    </message>
    <message>
        <source>Hitting nothing, hitting or potting a wrong ball, or potting the white. It costs points and your turn.</source>
        <translation>空杆、击中或打进非目标球、白球落袋都是犯规，要罚分并交换击球权。</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>手中球</translation>
    </message>
    <message>
        <source>At the start, and after the white is potted, place it anywhere in the D.</source>
        <translation>开球时以及白球落袋后，可把白球放在 D 区内任意位置。</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>各种玩法</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>平分</translation>
    </message>
    <message>
        <source>The black is re-spotted, and a toss decides who plays first.</source>
        <translation>黑球放回点位争黑，猜先决定谁先击球。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Move the pointer. The wheel, or two fingers on a touchpad, fine-tunes the aim and locks it.</source>
        <translation>移动指针。滚动滚轮或在触控板上双指滑动，可微调并锁定方向。</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>击球</translation>
    </message>
    <message>
        <source>Press, drag back along the cue and release. Esc backs out.</source>
        <translation>按住鼠标，沿球杆向后拖动，然后松开。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或者</translation>
    </message>
    <message>
        <source>Right-click to lock the aim, click the power bar, and then click the table.</source>
        <translation>右键锁定方向，点击力度条，再点击台面。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>杆法</translation>
    </message>
    <message>
        <source>Click the big white under the table: high to follow through, low to screw back, left or right to change the rebound from a cushion.</source>
        <translation>点击球台下方的大白球：高杆跟进，低杆缩回，左右加塞可改变吃库后的方向。</translation>
    </message>
    <message>
        <source>Click to place the white. Drag it to move it again.</source>
        <translation>点击以放置白球，拖动它可重新摆放。</translation>
    </message>
    <message>
        <source>Cue view</source>
        <translation>球杆视角</translation>
    </message>
    <message>
        <source>Drag sideways to turn, with Shift for a fine turn, or click to aim there. Drag down and release to shoot.</source>
        <translation>左右拖动以转向，按住 Shift 可微调，点击某处则瞄向那里。向下拖动并松开即击球。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Fine aim. Hold to turn faster, or add Shift for large steps. N aims at the next ball on.</source>
        <translation>微调方向。按住不放转得更快，加 Shift 为大幅调整。N 瞄向下一颗目标球。</translation>
    </message>
    <message>
        <source>Fine power. Add Shift for a whole segment.</source>
        <translation>微调力度。加 Shift 每次调整一格。</translation>
    </message>
    <message>
        <source>Ctrl + arrows</source>
        <translation>Ctrl + 方向键</translation>
    </message>
    <message>
        <source>Spin. Page Up and Page Down raise and lower the cue. C centres it.</source>
        <translation>杆法。Page Up 和 Page Down 抬高或放平球杆，C 恢复中杆。</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>空格或回车</translation>
    </message>
    <message>
        <source>Shoot, or place the white after moving it with the arrows.</source>
        <translation>击球；或在用方向键移动白球后放下它。</translation>
    </message>
    <message>
        <source>Nominate the ball of that value, or answer after a foul.</source>
        <translation>指定该分值的球，或在对手犯规后作出选择。</translation>
    </message>
    <message>
        <source>Back out of a drag, unlock the aim, or pick the white up again.</source>
        <translation>取消拖动、解除锁定，或重新拿起白球。</translation>
    </message>
    <message>
        <source>Hold F to fast-forward a shot, or press K to skip it.</source>
        <translation>按住 F 快进这一杆，或按 K 跳过。</translation>
    </message>
    <message>
        <source>A hint or the full paths keep a win or a score off the rankings, but a loss still counts. A solo run that is given up is not ranked.</source>
        <translation>使用提示或完整线路后，胜利和得分不计排名，但失利仍会计入。中途放弃的单人赛不计排名。</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Overhead (O)</source>
        <translation>俯视（O）</translation>
    </message>
    <message>
        <source>Cue view (V)</source>
        <translation>球杆视角（V）</translation>
    </message>
    <message>
        <source>Walk round (W)</source>
        <translation>绕台走动（W）</translation>
    </message>
    <message>
        <source>Television (B)</source>
        <translation>电视转播（B）</translation>
    </message>
    <message>
        <source>Aim as from above. The picture cuts to the pocket, and replays a fine pot slowly. Any key skips the replay.</source>
        <translation>瞄准方法与俯视相同。画面会切到袋口，精彩进球有慢动作回放，按任意键跳过。</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>切回</translation>
    </message>
    <message>
        <source>Press a camera&apos;s key again for the one you had before.</source>
        <translation>再按一次同一个镜头的按键，就回到之前的镜头。</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>场馆</translation>
    </message>
    <message>
        <source>Choose the club, the hall or the arena in Settings.</source>
        <translation>在“设置”中选择俱乐部、比赛大厅或冠军赛场。</translation>
    </message>
    <message>
        <source>The referee&apos;s last calls.</source>
        <translation>裁判最近的判罚。</translation>
    </message>
    <message>
        <source>Save the last shot or break as a clip, or this moment as a picture.</source>
        <translation>把上一杆或整个单杆存为动图，或把此刻存为图片。</translation>
    </message>
    <message>
        <source>Speed up the computer&apos;s strokes, or slow them again.</source>
        <translation>加快电脑击球，或恢复正常速度。</translation>
    </message>
    <message>
        <source>Ask for a hint. S then sets the cue for it.</source>
        <translation>请求提示。再按 S 可按提示摆好球杆。</translation>
    </message>
    <message>
        <source>Replay the last shot.</source>
        <translation>回放上一杆。</translation>
    </message>
    <message>
        <source>Watch two computers play.</source>
        <translation>观看两台电脑对战。</translation>
    </message>
    <message>
        <source>The whole table from above. Point to aim; then press, pull back along the cue and release.</source>
        <translation>从上方看整张球台。移动指针瞄准，然后按下鼠标，沿球杆向后拉，再松开。</translation>
    </message>
    <message>
        <source>Down on the shot. Drag sideways to turn, with Shift for a fine turn, or click a place to aim at it. Drag down and release to shoot.</source>
        <translation>俯身瞄准。左右拖动转向，按住 Shift 可微调；也可点击某处直接瞄准。向下拖动再松开即可击球。</translation>
    </message>
    <message>
        <source>Drag or use the arrows to walk round the table, and the wheel to go closer. Click a place to aim at it, set the power on its bar, and press Space to shoot.</source>
        <translation>拖动或用方向键绕台走动，用滚轮靠近。点击某处瞄准，在力度条上设定力度，再按空格键击球。</translation>
    </message>
    <message>
        <source>Zoom and height</source>
        <translation>缩放与高度</translation>
    </message>
    <message>
        <source>In the cue view and the walk, Z and X zoom in and out; Q and A go higher and lower.</source>
        <translation>在球杆视角和绕台时，Z 和 X 拉近、拉远，Q 和 A 升高、降低。</translation>
    </message>
    <message>
        <source>P pauses the game, and M mutes it.</source>
        <translation>按 P 暂停，按 M 静音。</translation>
    </message>
</context>
<context>
    <name>snooker::HeroBoardDialog</name>
    <message>
        <source>Hero board</source>
        <translation>英雄榜</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>球员</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>单杆</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>单杆得分</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>球台：%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>球台</translation>
    </message>
    <message>
        <source>Aim guide</source>
        <translation>瞄准辅助</translation>
    </message>
    <message>
        <source>Any guide</source>
        <translation>全部辅助方式</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Clear the hero board?</source>
        <translation>清空英雄榜？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>生涯数据</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>Every score, rating and finished match will be deleted for good, from the backups too. Players, unfinished games and drill bests are kept.</source>
        <translation>所有得分、等级分和已结束的比赛都将永久删除，备份中的也一样。球员、未完成的比赛和练习最好成绩会保留。</translation>
    </message>
    <message>
        <source>Play Solo 25</source>
        <translation>开始单人 25 杆</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>人机对战</translation>
    </message>
</context>
<context>
    <name>snooker::Hint</name>
    <message>
        <source>The Champion is looking at the table…</source>
        <translation>冠军正在观察台面…</translation>
    </message>
    <message>
        <source>Set the cue</source>
        <translation>照此摆杆</translation>
    </message>
</context>
<context>
    <name>snooker::Magnifier</name>
    <message>
        <source>Magnified view of the contact</source>
        <translation>撞击点放大图</translation>
    </message>
    <message>
        <source>cut %1°</source>
        <translation>切角 %1°</translation>
    </message>
</context>
<context>
    <name>snooker::MainWindow</name>
    <message>
        <source>Snooker Battle</source>
        <translation>决战斯诺克</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Some play could not be saved, and will be lost.</source>
        <translation>部分进度未能保存，退出后将会丢失。</translation>
    </message>
    <message>
        <source>Quit in mid-game?</source>
        <translation>要中途退出吗？</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
</context>
<context>
    <name>snooker::MatchListing</name>
    <message>
        <source>Players</source>
        <translation>球员</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>赛制</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Aim guide</source>
        <translation>瞄准辅助</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Only the loss counts</source>
        <translation>只计失利</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>计入排名</translation>
    </message>
    <message>
        <source>%1 beat %2</source>
        <translation>%1 胜 %2</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>%1, resigned</source>
        <translation>%1，认输</translation>
    </message>
    <message>
        <source>%1, head start</source>
        <translation>%1，有让分</translation>
    </message>
</context>
<context>
    <name>snooker::MatchOptions</name>
    <message>
        <source>Match</source>
        <translation>全场</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Reds</source>
        <translation>红球数</translation>
    </message>
    <message>
        <source>Miss rule</source>
        <translation>无意识救球</translation>
    </message>
    <message>
        <source>Shot clock</source>
        <translation>击球限时</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>One frame</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 局制</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>第一位球员</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>第二位球员</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>受让分</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Set by the rules</source>
        <translation>由规则决定</translation>
    </message>
</context>
<context>
    <name>snooker::MatchScreen</name>
    <message>
        <source>This game is saved. Continue on the main menu will pick it up again.</source>
        <translation>本场已保存，可从主菜单的“继续”接着打。</translation>
    </message>
    <message>
        <source>This game has not been played yet.</source>
        <translation>本场还没有开球。</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>要看提示吗？</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Use the full paths?</source>
        <translation>要使用完整线路吗？</translation>
    </message>
    <message>
        <source>Use the ghost ball</source>
        <translation>使用假想球</translation>
    </message>
    <message>
        <source>Use the full paths</source>
        <translation>使用完整线路</translation>
    </message>
    <message>
        <source>Re-rack the frame?</source>
        <translation>重新摆球？</translation>
    </message>
    <message>
        <source>If both players agree that it is a stalemate, the frame starts again and its points are cancelled.</source>
        <translation>若双方都认为已成僵局，本局重新开始，已有得分作废。</translation>
    </message>
    <message>
        <source>Re-rack</source>
        <translation>重新摆球</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Start again?</source>
        <translation>重新开始？</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>%1 plays for the %2.</source>
        <translation>%1 指定%2。</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>轮到 %1。</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 正在思考…</translation>
    </message>
    <message>
        <source>%1, what will you do?</source>
        <translation>%1，请选择。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Play from here yourself.</source>
        <translation>自己从当前位置击球。</translation>
    </message>
    <message>
        <source>Make your opponent play from here.</source>
        <translation>让对手从当前位置击球。</translation>
    </message>
    <message>
        <source>Put the balls back and make your opponent play the shot again.</source>
        <translation>把球复位，让对手重打这一杆。</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>正常速度</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Skip the frame</source>
        <translation>跳过本局</translation>
    </message>
    <message>
        <source>Skip to my turn</source>
        <translation>跳到我的回合</translation>
    </message>
    <message>
        <source>Your score will then stay off the rankings.</source>
        <translation>这样一来，你的得分将不计排名。</translation>
    </message>
    <message>
        <source>A win will then stay off the rankings, but a loss will still count.</source>
        <translation>这样一来，获胜将不计排名，但失利仍会计入。</translation>
    </message>
    <message>
        <source>%1 wins the toss and breaks off.</source>
        <translation>%1 猜中硬币，先开球。</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>自己开球</translation>
    </message>
    <message>
        <source>Opponent breaks</source>
        <translation>对手开球</translation>
    </message>
    <message>
        <source>Put the white anywhere on the table, and play from there.</source>
        <translation>把白球放在台面任意位置再击球。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>集锦</translation>
    </message>
</context>
<context>
    <name>snooker::MenuScreen</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>球杆</translation>
    </message>
    <message>
        <source>Hero board</source>
        <translation>英雄榜</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>New to the game? Pot your first balls in a two-minute lesson.</source>
        <translation>第一次玩？用两分钟的入门课打进你的第一颗球。</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>开始入门课</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>球员</translation>
    </message>
    <message>
        <source>Choose, add or change a player</source>
        <translation>选择、添加或修改球员</translation>
    </message>
</context>
<context>
    <name>snooker::NewGameDialog</name>
    <message>
        <source>Table</source>
        <translation>球台</translation>
    </message>
    <message>
        <source>Unfinished games are kept under Continue on the main menu.</source>
        <translation>未完成的对局保留在主菜单的“继续”中。</translation>
    </message>
    <message>
        <source>Watch two computers…</source>
        <translation>观看电脑对战…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>人机对战</translation>
    </message>
    <message>
        <source>Watch two computers</source>
        <translation>观看电脑对战</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>球员 %1 的姓名</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The club table has generous pockets.</source>
        <translation>俱乐部台的袋口较宽。</translation>
    </message>
    <message>
        <source>The tournament table has the tight pockets seen on television.</source>
        <translation>比赛台的袋口和电视转播中的一样紧。</translation>
    </message>
    <message>
        <source>The classic table has no spin, and cushions rebound like mirrors.</source>
        <translation>经典台没有旋转，库边像镜面一样反弹。</translation>
    </message>
    <message>
        <source>Hero board</source>
        <translation>英雄榜</translation>
    </message>
    <message>
        <source>VS</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Scores to beat</source>
        <translation>等你超越的成绩</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>电脑 %1</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Misses a lot</source>
        <translation>经常失误</translation>
    </message>
    <message>
        <source>Pots a few</source>
        <translation>能进几球</translation>
    </message>
    <message>
        <source>Builds breaks</source>
        <translation>善于连续得分</translation>
    </message>
    <message>
        <source>Seldom misses</source>
        <translation>很少失手</translation>
    </message>
    <message>
        <source>Makes centuries</source>
        <translation>单杆破百</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>snooker::PauseDialog</name>
    <message>
        <source>Time-out</source>
        <translation>比赛暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Play resumes at zero.</source>
        <translation>倒计时结束后继续比赛。</translation>
    </message>
    <message>
        <source>Time paused</source>
        <translation>已暂停时间</translation>
    </message>
    <message>
        <source>Add 60 seconds</source>
        <translation>延长 60 秒</translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation>主菜单</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>snooker::PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>球员</translation>
    </message>
    <message>
        <source>Elevation control, for swerve</source>
        <translation>显示抬杆控制（打弧线）</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>新建球员…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>由这位球员上场</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>球杆</translation>
    </message>
    <message>
        <source>Aim guide</source>
        <translation>瞄准辅助</translation>
    </message>
    <message>
        <source>%1 (playing)</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>There is a player of that name already. If they are one person, merge them.</source>
        <translation>已有同名球员。如果是同一个人，请合并。</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>新建球员</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>合并两位球员</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>合并到</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Their scores, rating and games will be deleted for good. Matches against other people stay in those people’s records.</source>
        <translation>这位球员的得分、等级分和比赛将永久删除。与其他人的比赛仍保留在对方的记录中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>选择一位球员</translation>
    </message>
    <message>
        <source>Every game and score of %1 goes to the player chosen here, and their matches against each other no longer count. This cannot be undone.</source>
        <translation>%1 的全部比赛和得分将归入下面所选的球员，两人之间的比赛不再计入。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>snooker::PowerBar</name>
    <message>
        <source>Power</source>
        <translation>力度</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>力度</translation>
    </message>
</context>
<context>
    <name>snooker::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Free table</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>Set the balls up as you like, and try any shot again.</source>
        <translation>随意摆球，任何一杆都可以重打。</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>任意摆球</translation>
    </message>
    <message>
        <source>Goal %1 · your best %2</source>
        <translation>目标 %1 · 最佳 %2</translation>
    </message>
    <message>
        <source>Goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>Two minutes</source>
        <translation>两分钟</translation>
    </message>
</context>
<context>
    <name>snooker::PracticeScreen</name>
    <message>
        <source>Arrange</source>
        <translation>摆球</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重打</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>练习项目</translation>
    </message>
    <message>
        <source>Drag a ball to move it, right-click to remove it, or add one from here.</source>
        <translation>拖动球可移动，右键可移除，也可从这里添加。</translation>
    </message>
    <message>
        <source>Change table</source>
        <translation>换球台</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Free table</source>
        <translation>自由练习</translation>
    </message>
    <message>
        <source>TABLE</source>
        <translation>球台</translation>
    </message>
    <message>
        <source>REMAINING</source>
        <translation>台面剩余</translation>
    </message>
</context>
<context>
    <name>snooker::Prompt</name>
    <message>
        <source>Referee</source>
        <translation>裁判</translation>
    </message>
</context>
<context>
    <name>snooker::RecoveryDialog</name>
    <message>
        <source>Restoring takes nothing away from what is here now. You can also do it later, from the hero board.</source>
        <translation>恢复不会影响现有的记录。你也可以稍后在英雄榜中恢复。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不恢复</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The saved games were damaged</source>
        <translation>存档曾被损坏</translation>
    </message>
    <message>
        <source>Saved games are missing</source>
        <translation>存档丢失</translation>
    </message>
    <message>
        <source>A backup was damaged</source>
        <translation>一份备份已损坏</translation>
    </message>
    <message>
        <source>The file of saved games had been deleted or emptied, so a new one has been begun.</source>
        <translation>存档文件已被删除或清空，因此新建了一个。</translation>
    </message>
    <message>
        <source>All that could be read has been rescued. The damaged file is kept in the data folder as %1.</source>
        <translation>能读取的内容都已救回。损坏的文件保留在数据文件夹中，名为 %1。</translation>
    </message>
    <message>
        <source>Could not be read:</source>
        <translation>无法读取：</translation>
    </message>
    <message>
        <source>• and %1 more</source>
        <translation>• 另有 %1 场</translation>
    </message>
    <message>
        <source>A backup is damaged too. It is kept as %1.</source>
        <translation>有一份备份也已损坏，保留为 %1。</translation>
    </message>
    <message>
        <source>It is kept as %1, and a new one takes its place.</source>
        <translation>它已保留为 %1，并由新的备份代替。</translation>
    </message>
    <message>
        <source>• %1 v %2, %3</source>
        <translation>• %1 对 %2，%3</translation>
    </message>
    <message>
        <source>• A game of %1</source>
        <translation>• %1 的一场比赛</translation>
    </message>
    <message>
        <source>• %1’s game of %2</source>
        <translation>• %1 在 %2 的比赛</translation>
    </message>
    <message>
        <source>The backup of %1 has players or scores that are missing here.</source>
        <translation>%1 的备份中有这里缺少的球员或得分。</translation>
    </message>
    <message>
        <source>The backup of %1 has one game that is missing here.</source>
        <translation>%1 的备份中有一场这里缺少的比赛。</translation>
    </message>
    <message>
        <source>The backup of %1 has %2 games that are missing here.</source>
        <translation>%1 的备份中有 %2 场这里缺少的比赛。</translation>
    </message>
    <message>
        <source>There is nothing more to restore from the backups.</source>
        <translation>备份中没有更多可以恢复的内容。</translation>
    </message>
</context>
<context>
    <name>snooker::ReplayScreen</name>
    <message>
        <source>Previous</source>
        <translation>上一杆</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a recording</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一杆</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>局</translation>
    </message>
    <message>
        <source>Position in the frame</source>
        <translation>本局进度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>End of the replay.</source>
        <translation>回放结束。</translation>
    </message>
    <message>
        <source>Replay: stroke %1 of %2.</source>
        <translation>回放：第 %1 杆，共 %2 杆。</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>集锦</translation>
    </message>
    <message>
        <source>Save the match</source>
        <translation>保存比赛</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 to play.</source>
        <translation>轮到 %1。</translation>
    </message>
</context>
<context>
    <name>snooker::ResignDialog</name>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>A solo run that is given up is not ranked.</source>
        <translation>中途认输的单人成绩不计入排名。</translation>
    </message>
    <message>
        <source>Which player resigns? The other one wins.</source>
        <translation>哪位球员认输？另一位将获胜。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Resign the frame</source>
        <translation>本局认输</translation>
    </message>
    <message>
        <source>Resign the match</source>
        <translation>全场认输</translation>
    </message>
    <message>
        <source>The computer wins if you resign.</source>
        <translation>认输即电脑获胜。</translation>
    </message>
</context>
<context>
    <name>snooker::ReviewDialog</name>
    <message>
        <source>Review: %1</source>
        <translation>复盘：%1</translation>
    </message>
    <message>
        <source>The Champion is going through your shots…</source>
        <translation>冠军正在分析你的每一杆…</translation>
    </message>
    <message>
        <source>No shot in this frame cost you anything.</source>
        <translation>本局没有让你吃亏的击球。</translation>
    </message>
    <message>
        <source>Costliest shots</source>
        <translation>损失最大的击球</translation>
    </message>
    <message>
        <source>Cost: about %1</source>
        <translation>损失约 %1 分</translation>
    </message>
    <message>
        <source>Your shot, at %1</source>
        <translation>你的打法（比分 %1）</translation>
    </message>
    <message>
        <source>The better shot</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>It scored, but left a poor next shot.</source>
        <translation>球进了，但走位不佳。</translation>
    </message>
    <message>
        <source>It scored nothing.</source>
        <translation>没有得分。</translation>
    </message>
    <message>
        <source>The pot was missed.</source>
        <translation>进攻未进。</translation>
    </message>
</context>
<context>
    <name>snooker::SavingDialog</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>snooker::ScoreChart</name>
    <message>
        <source>Score by stroke</source>
        <translation>逐杆得分</translation>
    </message>
</context>
<context>
    <name>snooker::ScoreStrip</name>
    <message>
        <source>REMAINING</source>
        <translation>台面剩余</translation>
    </message>
    <message>
        <source>STROKES LEFT</source>
        <translation>剩余杆数</translation>
    </message>
    <message>
        <source>FRAMES</source>
        <translation>局分</translation>
    </message>
    <message>
        <source>BEHIND</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>AHEAD</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>SNOOKERS</source>
        <translation>需做斯诺克</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>BREAK</source>
        <translation>单杆</translation>
    </message>
    <message>
        <source>ON</source>
        <translation>目标球</translation>
    </message>
    <message>
        <source>COMPUTER</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>TIME LEFT</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>TIE-BREAK</source>
        <translation>加赛</translation>
    </message>
    <message>
        <source>%1 s on the shot clock</source>
        <translation>击球限时还剩 %1 秒</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>snooker::SettingsDialog</name>
    <message>
        <source>Aim guide</source>
        <translation>瞄准辅助</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>台呢</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>Elevation control, for swerve</source>
        <translation>显示抬杆控制（打弧线）</translation>
    </message>
    <message>
        <source>Values on the balls</source>
        <translation>在球上显示分值</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The aim guide and the elevation control are set for %1. A win or a score with the full paths is not ranked.</source>
        <translation>瞄准辅助和抬杆控制只对 %1 生效。使用完整线路取得的胜利或得分不计排名。</translation>
    </message>
    <message>
        <source>Venue</source>
        <translation>场馆</translation>
    </message>
    <message>
        <source>Speed up the computer&apos;s visits</source>
        <translation>电脑击球时加速</translation>
    </message>
</context>
<context>
    <name>snooker::SpinSelector</name>
    <message>
        <source>Spin</source>
        <translation>杆法</translation>
    </message>
    <message>
        <source>SPIN</source>
        <translation>杆法</translation>
    </message>
    <message>
        <source>Cue up %1°</source>
        <translation>抬杆 %1°</translation>
    </message>
</context>
<context>
    <name>snooker::StoreNotice</name>
    <message>
        <source>The game could not be opened</source>
        <translation>无法打开这场比赛</translation>
    </message>
    <message>
        <source>Saved games cannot be read or written just now: %1. Play goes on, and is saved as soon as it can be.</source>
        <translation>目前无法读写存档：%1。游戏可以继续，一旦恢复就会保存。</translation>
    </message>
    <message>
        <source>Your games are saved, but cannot be backed up just now: %1.</source>
        <translation>比赛已保存，但暂时无法备份：%1。</translation>
    </message>
    <message>
        <source>Your saved games and their backups are being read. You can play meanwhile.</source>
        <translation>正在读取存档及其备份。其间可以照常游戏。</translation>
    </message>
</context>
<context>
    <name>snooker::TablePanel</name>
    <message>
        <source>Maximum!</source>
        <translation>满分杆！</translation>
    </message>
    <message>
        <source>Century!</source>
        <translation>单杆破百！</translation>
    </message>
    <message>
        <source>Fifty!</source>
        <translation>单杆 50+！</translation>
    </message>
    <message>
        <source>Which ball are you playing for? Click it here or press its number, then shoot.</source>
        <translation>你要打哪颗球？请在这里点击它或按它的分值键，然后击球。</translation>
    </message>
    <message>
        <source>Place the white in the D: click, or use the arrow keys and Enter.</source>
        <translation>把白球放在 D 区内：点击，或用方向键移动后按回车。</translation>
    </message>
    <message>
        <source>Release to shoot, or press Esc to back out.</source>
        <translation>松开即击球，按 Esc 取消。</translation>
    </message>
    <message>
        <source>Click the table or press Space to shoot. Right-click unlocks the aim.</source>
        <translation>点击台面或按空格击球。右键解除锁定。</translation>
    </message>
    <message>
        <source>Aim locked. Drag back and release, or set the power bar and click. Right-click unlocks.</source>
        <translation>方向已锁定。向后拖动并松开，或设好力度再点击。右键解除锁定。</translation>
    </message>
    <message>
        <source>Drag sideways or click a ball to aim; the wheel fine-tunes. Drag down and release to shoot.</source>
        <translation>左右拖动或点击一颗球来瞄准，滚轮微调。向下拖动并松开即击球。</translation>
    </message>
    <message>
        <source>To shoot, hold the button down, pull back along the cue and let go.</source>
        <translation>击球方法：按住鼠标，沿球杆向后拉，然后松开。</translation>
    </message>
    <message>
        <source>Point to aim; the wheel fine-tunes. Press, drag back and release to shoot.</source>
        <translation>移动指针瞄准，滚轮微调。按住向后拖动，松开即击球。</translation>
    </message>
    <message>
        <source>Foul as aimed: it pushes the %1.</source>
        <translation>这样打会犯规：对%1推杆。</translation>
    </message>
    <message>
        <source>Foul as aimed: it hits the %1 first.</source>
        <translation>这样打会犯规：先击中%1。</translation>
    </message>
    <message>
        <source>Hold F to fast-forward, or press K to skip.</source>
        <translation>按住 F 快进，或按 K 跳过。</translation>
    </message>
    <message>
        <source>Snookered: no ball on is in full view.</source>
        <translation>被斯诺克：没有一颗目标球能被完整看到。</translation>
    </message>
    <message>
        <source>Place the white anywhere: click, or use the arrow keys and Enter.</source>
        <translation>把白球放在台面任意位置：点击，或用方向键移动后按回车。</translation>
    </message>
    <message>
        <source>Snookered from here, but Esc picks the white up again.</source>
        <translation>在这个位置被斯诺克了，按 Esc 可重新摆放白球。</translation>
    </message>
    <message>
        <source>Drag or use the arrows to walk round. Click to aim, then press V to get down on the shot.</source>
        <translation>拖动或按方向键绕台走动。点击瞄准，再按 V 俯身击球。</translation>
    </message>
    <message>
        <source>Drag or use the arrows to walk round. The wheel goes closer.</source>
        <translation>拖动或按方向键绕台走动，滚轮可以走近。</translation>
    </message>
    <message>
        <source>Press any key to skip the replay.</source>
        <translation>按任意键跳过回放。</translation>
    </message>
    <message>
        <source>Click to place the white. Drag or use the arrows to walk round.</source>
        <translation>点击放置白球。拖动或按方向键绕台走动。</translation>
    </message>
</context>
<context>
    <name>snooker::TableView</name>
    <message>
        <source>Snooker table</source>
        <translation>斯诺克球台</translation>
    </message>
</context>
<context>
    <name>snooker::WhoDialog</name>
    <message>
        <source>Who is playing?</source>
        <translation>是谁在打球？</translation>
    </message>
    <message>
        <source>Your results go on the hero board under your name. You can change it at any time, under Players.</source>
        <translation>成绩会以你的名字登上英雄榜。你可以随时在“球员”中修改。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>snooker::arcade::ArcadeDialog</name>
    <message>
        <source>Open a Snake level…</source>
        <translation>打开贪吃蛇关卡…</translation>
    </message>
    <message>
        <source>Glide through the club at night, and rob it blind.</source>
        <translation>趁夜溜进球房，把钱财一扫而空。</translation>
    </message>
    <message>
        <source>First level</source>
        <translation>起始关卡</translation>
    </message>
    <message>
        <source>Tutorial: %1</source>
        <translation>教学关：%1</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Eat everything that swims, and keep clear of the bubbles.</source>
        <translation>见鱼就吃，躲开气泡。</translation>
    </message>
    <message>
        <source>Snake levels</source>
        <translation>贪吃蛇关卡</translation>
    </message>
</context>
<context>
    <name>snooker::arcade::ArcadeScreen</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click, or press Space, to go on.</source>
        <translation>单击或按空格键继续。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Press F5 to play again.</source>
        <translation>按 F5 再来一次。</translation>
    </message>
    <message>
        <source>Arcade games are not saved.</source>
        <translation>街机游戏的进度不会保存。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Enter on the hero board</source>
        <translation>登上英雄榜</translation>
    </message>
    <message>
        <source>Sign your score</source>
        <translation>为成绩署名</translation>
    </message>
</context>
<context>
    <name>snooker::arcade::ArcadeStrip</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>snooker::arcade::SharkScreen</name>
    <message>
        <source>Out of life</source>
        <translation>生命耗尽</translation>
    </message>
    <message>
        <source>You scored %1, and lasted %2.</source>
        <translation>你得了 %1 分，坚持了 %2。</translation>
    </message>
    <message>
        <source>LIFE</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>PACE</source>
        <translation>节奏</translation>
    </message>
    <message>
        <source>BEST</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Feeding time</source>
        <translation>开饭了</translation>
    </message>
    <message>
        <source>Every fish gives points and life. Every red bubble costs 30 life.</source>
        <translation>每条鱼都能加分并回复生命。每个红色气泡会扣掉 30 点生命。</translation>
    </message>
    <message>
        <source>Click, or press an arrow key, to start.</source>
        <translation>单击或按方向键开始。</translation>
    </message>
    <message>
        <source>Steer with the pointer or the arrow keys. Keep clear of the bubbles.</source>
        <translation>用鼠标或方向键控制鲨鱼，注意躲开气泡。</translation>
    </message>
    <message>
        <source>Bring the pointer to the shark to steer it, or use the arrow keys.</source>
        <translation>把鼠标移到鲨鱼身上即可继续控制，也可以用方向键。</translation>
    </message>
</context>
<context>
    <name>snooker::arcade::SnakeScreen</name>
    <message>
        <source>Overhead</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>The club is yours</source>
        <translation>球房归你了</translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation>过关</translation>
    </message>
    <message>
        <source>Out of lives</source>
        <translation>三条命用完了</translation>
    </message>
    <message>
        <source>You scored %1.</source>
        <translation>你得了 %1 分。</translation>
    </message>
    <message>
        <source>Levels opened from a file are not ranked.</source>
        <translation>从文件打开的关卡不计入排名。</translation>
    </message>
    <message>
        <source>LIVES</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>MULTIPLIER</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>COINS</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>STRIPS</source>
        <translation>整排钞票</translation>
    </message>
    <message>
        <source>Press Space or an arrow key to set off.</source>
        <translation>按空格键或方向键出发。</translation>
    </message>
    <message>
        <source>The exit is open</source>
        <translation>出口已打开</translation>
    </message>
    <message>
        <source>Goal: coins ×%1 and strips of banknotes ×%2, then the golden exit.</source>
        <translation>目标：集齐 %1 枚金币和 %2 排钞票，再到达金色出口。</translation>
    </message>
    <message>
        <source>You hit a wall.</source>
        <translation>你撞到墙了。</translation>
    </message>
    <message>
        <source>You went over the edge.</source>
        <translation>你掉下去了。</translation>
    </message>
    <message>
        <source>You bit yourself.</source>
        <translation>你咬到自己了。</translation>
    </message>
    <message>
        <source>You were caught in a volley.</source>
        <translation>你中弹了。</translation>
    </message>
    <message>
        <source>← → turn. Hold ↑ to go fast, or ↓ to go slow. Drag to tilt the view.</source>
        <translation>← → 转弯。按住 ↑ 加速，按住 ↓ 减速。拖动鼠标调整视角。</translation>
    </message>
</context>
</TS>
