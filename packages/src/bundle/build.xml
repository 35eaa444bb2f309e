<?xml version="1.0" encoding="UTF-8"?>
<!-- A bundle is the archive, a Java runtime for this platform, and one server's manifest. -->
<project name="bundles" default="bundles">
  <target name="bundles">
    <property name="stage" location="target/bundle"/>
    <condition property="platform" value="win32"><os family="windows"/></condition>
    <condition property="platform" value="darwin" else="linux"><os family="mac"/></condition>

    <delete dir="${stage}" removeNotFollowedSymlinks="true"/>
    <unzip src="../cli/target/proton-tool.zip" dest="${stage}">
      <cutdirsmapper dirs="1"/>
    </unzip>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <!-- No class names the last two, but without them East Asian mail and most TLS fail. -->
      <arg value="--add-modules=java.se,jdk.httpserver,jdk.net,jdk.security.auth,jdk.unsupported,jdk.zipfs,jdk.charsets,jdk.crypto.ec"/>
      <arg line="--no-header-files --no-man-pages --strip-java-debug-attributes"/>
      <arg value="--output=${stage}/runtime"/>
    </exec>
    <!-- The cache of Java's own classes, which jlink leaves out. -->
    <exec executable="${stage}/runtime/bin/java" failonerror="true">
      <arg line="-XX:+UseSerialGC -Xshare:dump"/>
    </exec>

    <bundle server="mcp-mail"/>
    <bundle server="mcp-pass"/>
  </target>

  <macrodef name="bundle">
    <attribute name="server"/>
    <sequential>
      <copy file="src/bundle/@{server}.json" tofile="${stage}/manifest.json" encoding="UTF-8" overwrite="true">
        <filterset begintoken="{{" endtoken="}}">
          <filter token="version" value="${version}"/>
          <filter token="platform" value="${platform}"/>
        </filterset>
      </copy>
      <delete file="../@{server}/target/@{server}.mcpb"/>
      <zip destfile="../@{server}/target/@{server}.mcpb" filesonly="true">
        <zipfileset dir="${stage}" includes="bin/*,runtime/bin/**,runtime/lib/jspawnhelper" filemode="755"/>
        <zipfileset dir="${stage}" excludes="bin/*,runtime/bin/**,runtime/lib/jspawnhelper"/>
      </zip>
    </sequential>
  </macrodef>
</project>
