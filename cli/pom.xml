<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.protontool</groupId>
    <artifactId>proton-tool-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>cli</artifactId>
  <description>The proton-tool command.</description>

  <properties>
    <module.name>dev.protontool.cli</module.name>
    <runnable>true</runnable>
    <runnable.name>proton-tool</runnable.name>
    <runnable.main>dev.protontool.cli.ProtonTool</runnable.main>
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
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <!-- The D-Bus library can log what it carries, which is a password. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-to-jul</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <scope>runtime</scope>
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
