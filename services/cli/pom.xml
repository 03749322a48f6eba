<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.bugline</groupId>
    <artifactId>bugline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>bugline-cli</artifactId>
  <description>The bugline command</description>

  <dependencies>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-intake</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-codebase-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-duplicate-check</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-planning</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-formatting</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-jira-publishing</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-fallback-drafts</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-audit</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.bugline</groupId>
      <artifactId>bugline-embedded-kafka</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-jdk14</artifactId>
    </dependency>
  </dependencies>
</project>
