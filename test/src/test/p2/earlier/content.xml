<?xml version='1.0' encoding='UTF-8'?>
<?metadataRepository version='1.2.0'?>
<!-- Release 0.1.0 as names only: its feature, and the bundle of which there can be only one. -->
<repository name='earlier' version='1'
    type='org.eclipse.equinox.internal.p2.metadata.repository.LocalMetadataRepository'>
  <units size='2'>
    <unit id='org.gibbsblocks.feature.feature.group' version='0.1.0' singleton='false'>
      <provides size='1'>
        <provided namespace='org.eclipse.equinox.p2.iu' name='org.gibbsblocks.feature.feature.group' version='0.1.0'/>
      </provides>
      <requires size='1'>
        <required namespace='org.eclipse.equinox.p2.iu' name='org.gibbsblocks.knime' range='[0.1.0,0.1.0]'/>
      </requires>
      <touchpoint id='null' version='0.0.0'/>
    </unit>
    <unit id='org.gibbsblocks.knime' version='0.1.0'>
      <provides size='1'>
        <provided namespace='org.eclipse.equinox.p2.iu' name='org.gibbsblocks.knime' version='0.1.0'/>
      </provides>
      <touchpoint id='null' version='0.0.0'/>
    </unit>
  </units>
</repository>
