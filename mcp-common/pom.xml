<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.protontool</groupId>
    <artifactId>proton-tool-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>mcp-common</artifactId>
  <description>The stdio transport, argument parsing and rendering of the MCP servers.</description>

  <properties>
    <module.name>dev.protontool.mcp</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>safety</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Libraries log what they were given, which may be mail, and clients keep stderr on disk. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
