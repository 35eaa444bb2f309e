<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.protontool</groupId>
    <artifactId>proton-tool-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>One short program per task, run by the build.</description>

  <properties>
    <module.name>dev.protontool.examples</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>core-mail</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>core-pass</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.protontool</groupId>
      <artifactId>sandbox</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-to-jul</artifactId>
    </dependency>
  </dependencies>
</project>
