# Legitimate pages made only of pools, for the languages that set `correspondence`.
ham:
  personal/letter: |
    ? <hello>
    <personal*4>
    ? <personal*3>
    ? <first>
  personal/messages: |
    <first> <time>
    <personal> ~ <personal> ~ ? <personal>
  personal/news: |
    <prose*4>
    ? <prose*2>
  work/request@company: |
    <hello>
    <business*4>
    <bye>
    ? <foot>
  work/mixed: |
    <business*2> <personal*2>
    ? <bye>
  newsletter/service@online: |
    <hello>
    <service*3>
    <button>
    ? <foot>
  newsletter/service_short@firm: |
    <service*2>
    <button>
  newsletter/slogan@online: |
    <slogan>
    <button>
