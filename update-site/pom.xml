<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.gibbsblocks</groupId>
    <artifactId>gibbsblocks</artifactId>
    <version>0.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>org.gibbsblocks.site</artifactId>
  <packaging>pom</packaging>
  <name>Gibbs and Block Models: update site</name>

  <properties>
    <site.source>${project.build.directory}/source</site.source>
    <site.folder>${project.build.directory}/repository</site.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.gibbsblocks</groupId>
      <artifactId>org.gibbsblocks.knime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.gibbsblocks</groupId>
      <artifactId>org.gibbsblocks.feature</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The publisher would keep what an earlier build has left. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>plugins</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>org.gibbsblocks.core,org.gibbsblocks.tables,org.gibbsblocks.knime</includeArtifactIds>
              <outputDirectory>${site.source}/plugins</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>features</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>org.gibbsblocks.feature</includeArtifactIds>
              <outputDirectory>${site.source}/features</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho.extras</groupId>
        <artifactId>tycho-p2-extras-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>publish-features-and-bundles</goal>
            </goals>
            <configuration>
              <sourceLocation>${site.source}</sourceLocation>
              <artifactRepositoryLocation>${site.folder}</artifactRepositoryLocation>
              <metadataRepositoryLocation>${site.folder}</metadataRepositoryLocation>
              <compress>false</compress>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- p2 names the repositories after this build's own paths. -->
                <replaceregexp encoding="UTF-8" match="repository name='[^']*'"
                    replace="repository name='Gibbs and Block Models'">
                  <fileset dir="${site.folder}" includes="*.xml"/>
                </replaceregexp>
                <zip destfile="${project.build.directory}/gibbsblocks-update-site.zip" basedir="${site.folder}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
