<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes target/app from target/wobble.jar. The Maven profile "app" runs it. -->
<project name="app" default="app" basedir=".">
  <property name="work" location="${project.build.directory}/app-parts"/>
  <property name="app" location="${project.build.directory}/app"/>
  <!-- What jdeps finds in the jar, less a profiler; and jdk.charsets, for the code pages of Windows and of imported XML. -->
  <property name="modules" value="java.desktop,java.logging,java.scripting,java.sql,jdk.charsets,jdk.unsupported"/>

  <condition property="platform" value="windows">
    <os family="windows"/>
  </condition>
  <condition property="platform" value="macos">
    <os family="mac"/>
  </condition>
  <property name="platform" value="linux"/>

  <!-- macOS refuses a version that starts with 0. -->
  <condition property="app.version" value="1" else="${project.version}">
    <and>
      <os family="mac"/>
      <matches string="${project.version}" pattern="^0"/>
    </and>
  </condition>

  <target name="runtime">
    <delete dir="${work}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules ${modules} --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--output"/>
      <arg file="${work}/runtime"/>
    </exec>
    <!-- jlink leaves out the archive of ready-parsed classes that makes Java start quickly. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/class-archive.log">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="app" depends="runtime">
    <copy file="${project.build.directory}/wobble.jar" todir="${work}/input"/>
    <copy file="THIRD-PARTY.txt" todir="${work}/input"/>
    <delete dir="${app}"/>
    <exec executable="${java.home}/bin/jpackage" dir="${basedir}" failonerror="true">
      <arg value="@${platform}.options"/>
      <arg line="--type app-image --main-jar wobble.jar --app-version ${app.version}"/>
      <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
      <arg value="--description"/>
      <arg value="${project.description}"/>
      <arg value="--input"/>
      <arg file="${work}/input"/>
      <arg value="--runtime-image"/>
      <arg file="${work}/runtime"/>
      <arg value="--dest"/>
      <arg file="${app}"/>
    </exec>
  </target>
</project>
