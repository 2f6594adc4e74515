title: A write keeps backslash escapes and entities as they were typed
spec: FILES-8
prompt: Write the samples.
turns:
  - write:
      path: samples.txt
      content: &text |
        printf(\"a\nb\t\\n\u0041\"); &lt;p&gt; &amp; %20 $HOME `id`
  - say: Done.
expect:
  files: { samples.txt: *text }
