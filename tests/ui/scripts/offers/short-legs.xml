<?xml version="1.0" encoding="UTF-8"?>
<!-- The interceptors can take off, and reach next to nothing. -->
<rules>
  <craft id="interceptor" range-km="500"/>
</rules>
