<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snooker-match">
    <comment>Snooker match</comment>
    <comment xml:lang="zh_CN">斯诺克比赛记录</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.snookerbattle.SnookerBattle"/>
    <glob pattern="*.snooker"/>
  </mime-type>
</mime-info>
