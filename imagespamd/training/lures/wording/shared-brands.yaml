# More product names for every language.
pools:
  pill: Vicodin|Prozac|Zoloft|Paxil|Lipitor|Nexium|Celebrex|Zyban|Xenical|Adipex|Ativan|Klonopin|Ultram|Valtrex|Zithromax|Clomid|Diflucan|Glucophage|Lasix|Prednisone|Carisoprodol|Alprazolam|Hydrocodone|Acomplia|Modafinil|Priligy|Viagra Professional|Cialis Super Active|Female Viagra|Viagra Jelly|VIAGRA|CIALIS|VALIUM|XANAX|Viagra|Cialis|Viagra|Cialis|Levitra
  luxury: Panerai|IWC|Chopard|Hublot|Franck Muller|Audemars Piguet|Vacheron Constantin|Jaeger-LeCoultre|Montblanc|Tiffany|Hermes|Rolex {Daytona|Submariner|Datejust}
  software: Adobe {Illustrator|InDesign|Premiere|After Effects}|Dreamweaver {8|MX}|Nero 7 Ultra|Norton Ghost|MS {Visio|Project|SQL Server}|Windows 2003 Server|3ds Max|QuarkXPress|Visual Studio 2005|Office Enterprise 2007
