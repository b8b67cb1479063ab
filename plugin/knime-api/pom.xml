<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.gibbsblocks</groupId>
    <artifactId>gibbsblocks</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.gibbsblocks.knime-api</artifactId>
  <name>Gibbs and Block Models: declarations of KNIME's types</name>

  <description>
    Lets plugin/knime compile where there is no KNIME, whose jars are not on Maven Central. It has
    no behaviour and is never shipped. A test with a real KNIME requires that plugin/knime compiles
    to the same class files against that KNIME's jars.
  </description>

  <build>
    <plugins>
      <!-- The linters have nothing to say about code without behaviour. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <proc>none</proc>
              <compilerArgs combine.self="override"/>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
