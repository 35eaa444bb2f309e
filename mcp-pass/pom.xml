<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.protontool</groupId>
    <artifactId>proton-tool-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mcp-pass</artifactId>
  <description>The MCP server for Proton Pass.</description>

  <properties>
    <module.name>dev.protontool.mcp.pass</module.name>
    <runnable>true</runnable>
    <runnable.name>mcp-pass</runnable.name>
    <runnable.main>dev.protontool.mcp.pass.PassServer</runnable.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>core-pass</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>mcp-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.modelcontextprotocol.sdk</groupId>
      <artifactId>mcp-json-jackson2</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
