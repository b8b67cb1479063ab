<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.gibbsblocks</groupId>
    <artifactId>gibbsblocks</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.gibbsblocks.knime-dialogs</artifactId>
  <name>Gibbs and Block Models: generator of the KNIME dialogs</name>

  <dependencies>
    <dependency>
      <groupId>org.gibbsblocks</groupId>
      <artifactId>org.gibbsblocks.tables</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
