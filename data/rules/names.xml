<?xml version="1.0" encoding="UTF-8"?>
<!-- A recruit takes a given name and a family name from one pool. -->
<rules>
  <names id="english" given="Alice Owen Grace Callum Nora Dean Heather Miles Ruth Wade" family="Ashby Brennan Corwin Dale Fenwick Hale Marsh Pryce Sutter Whitlock"/>
  <names id="french" given="Amélie Bastien Céline Émile Inès Loïc Maëlle Rémi" family="Aubert Chevalier Delorme Fournier Girard Lacombe Marchand Roussel"/>
  <names id="germanic" given="Anke Bjarne Freja Henrik Ilse Jonas Sigrid Tobias" family="Brandt Dahl Eklund Falk Holm Krüger Lindqvist Vogel"/>
  <names id="iberian" given="Beatriz Caio Elena Iker Lucía Mateo Renata Tomás" family="Aguilar Barros Cordero Duarte Ibarra Moreira Quiroga Salazar"/>
  <names id="slavic" given="Anya Bohdan Danica Igor Katya Marek Milena Stefan" family="Bondar Horvat Kovač Marchuk Novak Petrenko Sokol Zając"/>
  <names id="arabic" given="Amal Farid Hana Karim Layla Nabil Rania Tariq" family="Darwish Haddad Khoury Mansour Nasser Qasim Saleh Zidan"/>
  <names id="african" given="Abena Chidi Imani Jabari Kofi Nia Sipho Zola" family="Adeyemi Banda Diallo Kamau Mensah Ndlovu Okoro Tesfaye"/>
  <names id="south-asian" given="Anika Dev Farah Ishaan Kavya Nikhil Priya Rohan" family="Bose Chandra Iyer Joshi Malik Nair Rao Sandhu"/>
  <names id="chinese" given="Bo Fang Hui Jian Lan Mei Tao Wen" family="Chen Gao Huang Liang Lin Song Wu Zhao"/>
  <names id="japanese" given="Aki Daichi Emi Haru Kenji Mio Ren Yuna" family="Arai Endo Fujita Hayashi Kondo Mori Ono Ueda"/>
</rules>
