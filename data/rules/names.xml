<?xml version="1.0" encoding="UTF-8"?>
<!-- The homelands of the recruits. A recruit takes a given name and a family name from one pool, drawn by weight.
     A given name is a woman's (:f), a man's (:m) or anyone's; a family name that changes with sex is Man's/Woman's.
     One of the ancestries is drawn evenly, so a repeat adds weight. scarf-share is the share of women who cover their hair.
     Old saves find a soldier's homeland by name, so add names rather than remove them. -->
<rules>
  <names id="english" homeland="Britain" ancestries="european european european european european european african" weight="2"
         given="Alice:f Alistair:m Barney:m Bethan:f Callum:m Carys:f Colin:m Dean:m Duncan:m Eleanor:f Euan:m Fiona:f Gareth:m Gemma:f Grace:f
                Harriet:f Heather:f Huw:m Imogen:f Joel:m Kirsty:f Miles:m Morag:f Neville:m Nora:f Owen:m Phoebe:f Rhys:m Robin Ruth:f Tamsin:f
                Toby:m Wade:m"
         family="Walsh Ackroyd Ashby Bellis Brennan Cardew Corwin Dale Dunmore Fenwick Garside Hale Hebden Kinnear Lomax Maddock Marsh Naylor Ogilvie
                 Pickering Pryce Rudge Strachan Sutter Thackray Whitlock Yeo"/>
  <names id="french" homeland="France" ancestries="european european european european european west-asian african" weight="2"
         given="Adrien:m Amélie:f Aurélie:f Bastien:m Benoît:m Camille Cédric:m Céline:f Chloé:f Clémence:f Corentin:m Delphine:f Élodie:f Émile:m
                Étienne:m Fabien:m Gaël:m Gaëlle:f Hélène:f Inès:f Jérôme:m Juliette:f Loïc:m Maëlle:f Manon:f Mathis:m Noémie:f Océane:f Quentin:m
                Rémi:m Solène:f Thibault:m Yann:m"
         family="Moreau Aubert Barbier Besson Carpentier Chapuis Chevalier Collet Delorme Dufour Ferrand Fournier Girard Guillot Hamel Joubert Lacombe
                 Lemoine Lenoir Maillard Marchand Perrin Poirier Renaud Roussel Tessier Vasseur"/>
  <names id="germanic" homeland="Germany" ancestries="european" weight="2"
         given="Anke:f Annika:f Arne:m Benedikt:m Birte:f Carolin:f Carsten:m Dirk:m Dörte:f Florian:m Franziska:f Greta:f Hannah:f Hannes:m Ilse:f
                Jana:f Jens:m Jonas:m Jörg:m Katrin:f Lena:f Lukas:m Malte:m Maren:f Moritz:m Nele:f Niklas:m Svenja:f Tobias:m Torsten:m Ulf:m
                Wiebke:f"
         family="Albrecht Böttcher Brandt Dietrich Ebert Engel Falk Fröhlich Haas Hartung Jäger Kessler Krüger Kuhn Lindner Lorenz Möller Pohl
                 Reuter Sauer Seidel Thiele Vogel Voigt Winkler Ziegler"/>
  <names id="sweden" only-with="names:germanic" homeland="Sweden" ancestries="european" weight="1"
         given="Agnes:f Albin:m Anders:m Arvid:m Åsa:f Bjarne:m Björn:m Ebba:f Einar:m Elin:f Freja:f Frida:f Gustav:m Håkan:m Hedda:f Henrik:m
                Isak:m Jesper:m Johanna:f Kajsa:f Linnéa:f Linus:m Lovisa:f Malin:f Måns:m Moa:f Nils:m Örjan:m Pontus:m Saga:f Sigrid:f Tove:f"
         family="Almgren Åberg Backlund Bergqvist Blom Cederholm Dahl Edström Eklund Engvall Fransson Hägglund Hellström Holm Isaksson Lindqvist
                 Lundin Malmgren Nordin Nyberg Öhman Rosén Sjögren Sundell Wallin Wikström"/>
  <names id="iberian" homeland="Spain" ancestries="european" weight="2"
         given="Adrián:m Ainhoa:f Alba:f Andrés:m Álvaro:m Beatriz:f Begoña:f Borja:m Carmen:f Celia:f Diego:m Elena:f Gonzalo:m Hugo:m Iker:m
                Inés:f Iñigo:m Irene:f Jaime:m Javier:m Lucía:f Marcos:m Marta:f Mateo:m Nerea:f Noelia:f Nuria:f Pilar:f Rocío:f Rubén:m Sergio:m
                Tomás:m"
         family="Aguilar Arroyo Benítez Bermejo Cabrera Calvo Carrasco Cordero Crespo Escudero Esteban Gallego Herrero Hidalgo Ibarra Izquierdo
                 Lozano Manzano Montero Olmedo Pardo Peña Redondo Roldán Sáez Vicente"/>
  <names id="italy" only-with="names:iberian" homeland="Italy" ancestries="european" weight="2"
         given="Alessia:f Alessio:m Arianna:f Benedetta:f Carlo:m Chiara:f Claudia:f Corrado:m Davide:m Edoardo:m Elisa:f Enrico:m Fabrizio:m
                Federica:f Filippo:m Francesca:f Gaia:f Giacomo:m Giulia:f Ilaria:f Letizia:f Lorenzo:m Martina:f Matteo:m Niccolò:m Paola:f
                Pietro:m Riccardo:m Serena:f Silvia:f Stefano:m Tommaso:m"
         family="Amato Barone Basile Benedetti Bernardi Caputo Cattaneo Colombo Farina Ferraro Fiore Gatti Grasso Lombardi Marchetti Mazza Orlando
                 Palumbo Parisi Piras Rinaldi Ruggiero Sanna Sartori Testa Vitale"/>
  <names id="greece" only-with="names:iberian" homeland="Greece" ancestries="european" weight="1"
         given="Alexia:f Alexis:m Angeliki:f Athina:f Christos:m Chrysa:f Danai:f Despina:f Dimitra:f Dimitris:m Eirini:f Eleni:f Foteini:f Fotis:m
                Giorgos:m Ilias:m Ioanna:f Katerina:f Kostas:m Lefteris:m Manolis:m Michalis:m Myrto:f Nikos:m Petros:m Spyros:m Stavros:m
                Stavroula:f Thanos:m Vasiliki:f Vasilis:m Zoi:f"
         family="Alexiou Andreou Antoniou Christou Dimou Doukas/Douka Fotiou Galanis/Galani Georgiou Ioannou Kanellos/Kanellou Karras/Karra
                 Kontos/Kontou Lambrou Lekkas/Lekka Makris/Makri Manos/Manou Mylonas/Mylona Nikolaou Oikonomou Pappas/Pappa Raptis/Rapti
                 Sideris/Sideri Stamou Vlachos/Vlachou Zervas/Zerva"/>
  <names id="poland" only-with="names:slavic" homeland="Poland" ancestries="european" weight="1"
         given="Agata:f Agnieszka:f Aneta:f Bartek:m Dawid:m Dorota:f Ewa:f Filip:m Grzegorz:m Iwona:f Jacek:m Jagoda:f Joanna:f Kacper:m Kinga:f
                Maciej:m Magda:f Marek:m Małgorzata:f Michał:m Natalia:f Ola:f Patrycja:f Paweł:m Piotr:m Rafał:m Szymon:m Tomasz:m Weronika:f
                Wojciech:m Zofia:f Łukasz:m"
         family="Adamczyk Baran Bielecki/Bielecka Czarnecki/Czarnecka Dudek Górski/Górska Jabłoński/Jabłońska Jasiński/Jasińska Kaczmarek
                 Kowalski/Kowalska Kołodziej Krawczyk Kubiak Lis Majewski/Majewska Mazur Nowak Ostrowski/Ostrowska Pawlak Sadowski/Sadowska Sikora
                 Sobczak Walczak Wilk Wróbel Zając"/>
  <names id="slavic" homeland="Ukraine" ancestries="european" weight="1"
         given="Alina:f Andrii:m Anya:f Artem:m Bohdan:m Danylo:m Daryna:f Dmytro:m Halyna:f Iryna:f Katya:f Khrystyna:f Lesia:f Liudmyla:f
                Maksym:m Mykola:m Nadiia:f Nazar:m Oksana:f Oleh:m Olena:f Ostap:m Pavlo:m Roman:m Serhii:m Solomiia:f Svitlana:f Taras:m Tetiana:f
                Vasyl:m Yaryna:f Yurii:m"
         family="Bilous Boiko Bondar Danyliuk Didenko Havryliuk Hnatiuk Honchar Karpenko Kolomiets Koval Kravets Kushnir Lytvyn Marchuk Mazurenko
                 Moroz Oliinyk Panchenko Petrenko Rudenko Savchuk Shvets Sokol Tkachuk Zinchuk"/>
  <names id="russia" only-with="names:slavic" homeland="Russia" ancestries="european" weight="2"
         given="Aleksei:m Alyona:f Anastasia:f Anton:m Artyom:m Darya:f Denis:m Fyodor:m Galina:f Gleb:m Grigori:m Igor:m Ilya:m Inna:f Kirill:m
                Ksenia:f Larisa:f Marina:f Matvei:m Nadezhda:f Nikita:m Olga:f Pavel:m Polina:f Ruslan:m Tatyana:f Ulyana:f Vadim:m Varvara:f
                Vera:f Yegor:m Yulia:f"
         family="Ivanov/Ivanova Belov/Belova Bykov/Bykova Denisov/Denisova Fomin/Fomina Frolov/Frolova Gromov/Gromova Gusev/Guseva Isayev/Isayeva Kalinin/Kalinina
                 Komarov/Komarova Krylov/Krylova Kuzmin/Kuzmina Lapin/Lapina Lebedev/Lebedeva Maslov/Maslova Nikitin/Nikitina Orlov/Orlova
                 Panov/Panova Rodin/Rodina Savin/Savina Sorokin/Sorokina Tarasov/Tarasova Vlasov/Vlasova Yershov/Yershova Zuyev/Zuyeva Zykov/Zykova"/>
  <names id="croatia" only-with="names:slavic" homeland="Croatia" ancestries="european" weight="1"
         given="Ana:f Ante:m Antonija:f Boris:m Damir:m Danica:f Davor:m Domagoj:m Dora:f Dražen:m Dunja:f Goran:m Hrvoje:m Ivana:f Jasna:f
                Jelena:f Josip:m Krešimir:m Lana:f Luka:m Maja:f Marin:m Milena:f Mirna:f Nika:f Nikola:m Petra:f Sanja:f Stefan:m Tena:f
                Tomislav:m Zoran:m"
         family="Babić Barišić Bašić Blažević Božić Grgić Horvat Jukić Jurić Katić Knežević Kovač Kralj Lončar Lovrić Marić Matijević Novak Pavić
                 Perković Posavec Radić Šarić Tomić Vidović Vuković"/>
  <names id="turkey" only-with="names:arabic" homeland="Turkey" ancestries="west-asian west-asian west-asian european" weight="2" scarf-share="0.3"
         given="Ahmet:m Aslı:f Ayşe:f Barış:m Burak:m Burcu:f Büşra:f Can:m Cem:m Ceren:f Defne:f Deniz Ebru:f Elif:f Emre:m Eren:m Esra:f Gamze:f
                Gül:f Hakan:m İrem:f Kaan:m Kerem:m Mert:m Merve:f Murat:m Oğuz:m Onur:m Özge:f Selin:f Serkan:m Tolga:m Zeynep:f"
         family="Yilmaz Acar Aksoy Avcı Aydın Başaran Bozkurt Bulut Coşkun Çakır Çetin Doğan Duman Ekinci Erdem Güler Işık Kaplan Karaca Keskin Koç
                 Korkmaz Özkan Polat Şimşek Tekin Yalçın"/>
  <names id="arabic" homeland="Jordan" ancestries="west-asian" weight="1" scarf-share="0.5"
         given="Abeer:f Amal:f Anas:m Bassam:m Dana:f Dima:f Fadi:m Farid:m Ghada:f Ghassan:m Hana:f Haneen:f Hani:m Karim:m Laith:m Layla:f Lina:f
                Maha:f Marwan:m Nabil:m Nidal:m Rami:m Rania:f Rasha:f Reem:f Ruba:f Samer:m Sawsan:f Tala:f Tariq:m Yazan:m Ziad:m"
         family="Abbadi Atiyeh Awad Barakat Dabbas Darwish Haddad Halasa Hamdan Hijazi Jaber Jaradat Kanaan Khoury Mansour Masri Najjar Nasser
                 Obeidat Odeh Qasim Qudah Sabbagh Saleh Zidan Zoubi"/>
  <names id="egypt" only-with="names:arabic" homeland="Egypt"
         ancestries="west-asian west-asian west-asian west-asian west-asian african" weight="2" scarf-share="0.5"
         given="Ahmed:m Amr:m Ashraf:m Asmaa:f Aya:f Ayman:m Basma:f Dalia:f Doaa:f Ehab:m Eman:f Habiba:f Hazem:m Heba:f Hossam:m Khaled:m
                Mahmoud:m Mai:f Mariam:f Marwa:f Menna:f Mostafa:m Nada:f Noha:f Salma:f Sameh:m Seif:m Shaimaa:f Sherif:m Tamer:m Wael:m Yasser:m"
         family="Abdelaziz Afifi Allam Attia Badawi Bayoumi Desouki Elgendy Elsayed Fahmy Farag Fawzy Gaber Ghoneim Hegazy Kandil Khalaf Lotfy
                 Metwally Radwan Ragab Shalaby Shehab Soliman Tolba Zahran"/>
  <names id="morocco" only-with="names:arabic" homeland="Morocco"
         ancestries="west-asian west-asian west-asian west-asian west-asian african" weight="1" scarf-share="0.4"
         given="Adil:m Amine:m Anouar:m Ayoub:m Badr:m Brahim:m Btissam:f Chaimae:f Driss:m Fadwa:f Ghizlane:f Hajar:f Hamza:m Hasna:f Hicham:m
                Houda:f Ikram:f Ilyas:m Imane:f Jamal:m Kaoutar:f Khadija:f Loubna:f Mehdi:m Meryem:f Naima:f Othmane:m Rachid:m Sanae:f Soufiane:m
                Yassine:m Zineb:f"
         family="Alami Amrani Azzouzi Bakkali Belhaj Benali Benjelloun Bennani Berrada Bouzidi Chaoui Cherkaoui Daoudi Filali Guessous Haddaoui
                 Idrissi Jebli Kettani Lahlou Mansouri Naciri Ouazzani Sebti Tahiri Zerouali"/>
  <names id="iran" only-with="names:arabic" homeland="Iran" ancestries="west-asian" weight="2" scarf-share="0.4"
         given="Arash:m Arezoo:f Azadeh:f Babak:m Bahar:f Behnam:m Dariush:m Elham:f Farhad:m Fereshteh:f Golnaz:f Hamed:m Kaveh:m Kian:m Laleh:f
                Mahnaz:f Maryam:f Mehrdad:m Milad:m Mina:f Nasrin:f Navid:m Niloufar:f Omid:m Parisa:f Peyman:m Pouya:m Roya:f Saeed:m Samaneh:f
                Shirin:f Siavash:m"
         family="Abbasi Afshar Akbari Amiri Bagheri Bahrami Danesh Ebrahimi Esfahani Farahani Ghasemi Heidari Jafari Jamshidi Kazemi Kermani Moradi
                 Naderi Nazari Rahimi Rostami Sadeghi Salehi Shirazi Tehrani Yazdani"/>
  <names id="kazakhstan" only-with="names:slavic" homeland="Kazakhstan"
         ancestries="east-asian east-asian east-asian west-asian" weight="1" scarf-share="0.05"
         given="Aibek:m Aigerim:f Aigul:f Ainur:f Aizhan:f Akbota:f Aliya:f Almas:m Arman:m Aruzhan:f Asel:f Askar:m Azamat:m Bauyrzhan:m Botagoz:f
                Daniyar:m Dauren:m Dinara:f Gaukhar:f Kairat:m Kanat:m Karlygash:f Madina:f Marat:m Meruert:f Nurlan:m Olzhas:m Sanzhar:m Saule:f
                Talgat:m Yerlan:m Zhanar:f"
         family="Abenov/Abenova Aitov/Aitova Akhmetov/Akhmetova Amanov/Amanova Asanov/Asanova Baizakov/Baizakova Bekov/Bekova Bolatov/Bolatova
                 Dauletov/Dauletova Ibrayev/Ibrayeva Iskakov/Iskakova Kaliyev/Kaliyeva Kasenov/Kasenova Kenzhin/Kenzhina Mukanov/Mukanova
                 Muratov/Muratova Musin/Musina Nurpeisov/Nurpeisova Omarov/Omarova Ospanov/Ospanova Sadykov/Sadykova Seitov/Seitova
                 Serikov/Serikova Tulegenov/Tulegenova Yesenov/Yesenova Zhunusov/Zhunusova"/>
  <names id="african" homeland="Ghana" ancestries="african" weight="1"
         given="Abena:f Adwoa:f Afia:f Akosua:f Akua:f Ama:f Araba:f Comfort:f Ebo:m Efua:f Ekow:m Ekua:f Emmanuel:m Esi:f Fiifi:m Gifty:f Isaac:m
                Kobina:m Kofi:m Kojo:m Kwabena:m Kwadwo:m Kwaku:m Kwame:m Kwasi:m Kweku:m Mercy:f Patience:f Samuel:m Serwaa:f Yaa:f Yaw:m"
         family="Acheampong Adjei Adomako Agyeman Amoako Ampofo Ansah Antwi Asante Asare Baffour Boakye Bonsu Danso Darko Donkor Frimpong Gyamfi
                 Kyei Mensah Nyarko Obeng Ofori Opoku Sarpong Twumasi"/>
  <names id="nigeria" only-with="names:african" homeland="Nigeria" ancestries="african" weight="2" scarf-share="0.15"
         given="Abike:f Adewale:m Adunni:f Akin:m Babajide:m Bisola:f Bode:m Bolanle:f Bukola:f Dapo:m Dele:m Femi:m Folake:f Funmi:f Gbenga:m
                Iyabo:f Jide:m Kayode:m Kemi:f Kunle:m Lanre:m Modupe:f Morenike:f Niyi:m Omolara:f Ronke:f Rotimi:m Segun:m Simisola:f Taiwo
                Titilayo:f Tunde:m Yetunde:f"
         family="Adebisi Adeleye Adeniran Adeyemi Afolabi Ajayi Ajibade Akande Akinola Alabi Aluko Ayoola Babalola Bamidele Daramola Fadipe Falade
                 Ilori Ogundipe Ojo Oladipo Olaniyan Olatunji Omotoso Oni Oyewole"/>
  <names id="nigeria-east" only-with="names:african" homeland="Nigeria" ancestries="african" weight="2"
         given="Adaeze:f Adanna:f Amaka:f Chiamaka:f Chibuike:m Chidi:m Chijioke:m Chinedu:m Chinwe:f Chioma:f Chukwuma:m Ebele:f Ebuka:m Emeka:m
                Ifeanyi:m Ifeoma:f Ijeoma:f Ikenna:m Kelechi Kenechukwu:m Ngozi:f Nkechi:f Nnamdi:m Nneka:f Nnenna:f Nonso:m Obiageli:f Obinna:m
                Ogechi:f Okey:m Tochukwu:m Ugonna:m Uju:f"
         family="Okafor Agu Anozie Anyanwu Asogwa Chukwu Dike Duru Egwu Ekeh Eze Ezeani Ibe Igwe Iwu Madu Mbah Njoku Nnadi Nwachukwu Nwosu Obi Okeke Okoro
                 Onuoha Ugwu Uzoma"/>
  <names id="senegal" only-with="names:african" homeland="Senegal" ancestries="african" weight="1" scarf-share="0.25"
         given="Abdoulaye:m Absa:f Aïda:f Aïssatou:f Alioune:m Amadou:m Aminata:f Assane:m Astou:f Awa:f Babacar:m Binta:f Cheikh:m Coumba:f
                Daouda:m Dieynaba:f Fatou:f Ibrahima:m Khady:f Lamine:m Maïmouna:f Malick:m Marième:f Modou:m Moussa:m Ndèye:f Omar:m Pape:m
                Rokhaya:f Saliou:m Serigne:m Seynabou:f"
         family="Badji Ciss Cissé Coly Dia Diagne Diallo Diatta Dieng Dione Faye Gaye Goudiaby Kane Ly Mbaye Mbengue Ndao Ndoye Niang Samb Seck
                 Sène Tall Thiam Tine"/>
  <names id="ethiopia" only-with="names:african" homeland="Ethiopia" ancestries="african" weight="2" scarf-share="0.1"
         given="Abenezer:m Addisu:m Almaz:f Aster:f Bethlehem:f Biniam:m Biruk:m Dawit:m Eden:f Elias:m Ephrem:m Ermias:m Eyerusalem:f Fasil:m
                Genet:f Getachew:m Henok:m Hiwot:f Kidist:f Lemlem:f Mahlet:f Meron:f Meseret:f Mesfin:m Nahom:m Rahel:f Samson:m Selam:f
                Tewodros:m Tigist:f Tsion:f Yonas:m"
         family="Abate Abera Admasu Alemu Asfaw Assefa Ayele Belay Berhanu Demissie Desta Fikru Gebre Girma Hailu Kassa Kebede Lemma Mekonnen
                 Mulugeta Negash Shiferaw Tadesse Tesfaye Tilahun Worku"/>
  <names id="kenya" only-with="names:african" homeland="Kenya" ancestries="african" weight="2"
         given="Baraka:m Boniface:m Brian:m Collins:m Dennis:m Elijah:m Esther:f Evans:m Faith:f Francis:m Gitonga:m Imani:f Jabari:m Joyce:f
                Kelvin:m Lydia:f Makena:f Moses:m Mumbi:f Muriuki:m Muthoni:f Neema:f Nia:f Njeri:f Njuguna:m Nyambura:f Peter:m Purity:f Titus:m
                Wairimu:f Wambui:f Zawadi:f"
         family="Chege Gachanja Gathogo Gitau Githinji Irungu Kamau Karanja Kariuki Kibe Kimani Kinyua Macharia Maina Mbugua Muchiri Mugo Mungai
                 Murage Mwangi Ndegwa Ndungu Njoroge Wachira Wainaina Waweru"/>
  <names id="dr-congo" only-with="names:african" homeland="DR Congo" ancestries="african" weight="2"
         given="Alain:m Bénédicte:f Bijou:f Blaise:m Carine:f Chantal:f Christelle:f Christian:m Désiré:m Didier:m Dieudonné:m Divine:f Dorcas:f
                Espérance:f Fiston:m Francine:f Freddy:m Gloria:f Héritier:m Innocent:m Jolie:f Junior:m Mamie:f Mireille:f Nadège:f Papy:m
                Patient:m Rodrigue:m Ruth:f Serge:m Sylvie:f Trésor:m"
         family="Badibanga Banza Bolamba Ilunga Kabasele Kabeya Kalala Kalonji Kanku Kasongo Kayembe Kazadi Lokombe Lukusa Makiese Mavungu Mbuyi
                 Mpiana Mukendi Mulumba Mwamba Ngalula Ngoy Nsimba Nzuzi Tshibangu"/>
  <names id="zambia" only-with="names:african" homeland="Zambia" ancestries="african" weight="1"
         given="Aaron:m Andrew:m Beatrice:f Boyd:m Brenda:f Charity:f Chipo:f Chrispin:m Davies:m Dorothy:f Felix:m Godfrey:m Humphrey:m Jackson:m
                Kelvin:m Kondwani:m Lackson:m Loveness:f Luyando:f Mabvuto:m Mapalo Mary:f Masauso:m Memory:f Misozi:f Monde:f Namakau:f Precious:f
                Taonga:f Thandi:f Towela:f Webster:m Wisdom:m"
         family="Banda Bwalya Chanda Chileshe Chirwa Daka Kabwe Kangwa Lungu Mbewe Moonga Mubita Mulenga Mumba Musonda Mwale Mwansa Mwanza Ngoma
                 Nyirenda Phiri Sakala Simukonda Soko Tembo Zulu"/>
  <names id="south-africa" only-with="names:african" homeland="South Africa" ancestries="african" weight="2"
         given="Ayanda Bheki:m Bongani:m Busisiwe:f Dumisani:m Gugu:f Hlengiwe:f Jabulani:m Khanyisile:f Lindiwe:f Lwazi:m Mandla:m Mbali:f Menzi:m
                Mthunzi:m Musa:m Nandi:f Nkosinathi:m Nokuthula:f Nomsa:f Nonhlanhla:f Nosipho:f Ntombi:f Sandile:m Sibusiso:m Sindisiwe:f Sipho:m
                Sizwe:m Thandeka:f Themba:m Vusi:m Zanele:f Zinhle:f Zola"
         family="Mahlangu Mbeki Bhengu Cele Dlamini Dube Gumede Hadebe Hlongwane Khanyile Khoza Khumalo Kubheka Luthuli Mabaso Majola Mbatha Mhlongo Mkhwanazi
                 Mthembu Mthethwa Ndlovu Ngcobo Ntuli Nxumalo Shezi Sithole Zungu"/>
  <names id="south-asian" homeland="India" ancestries="south-asian" weight="3"
         given="Abhay:m Aditi:f Amit:m Anika:f Anjali:f Ankur:m Deepak:m Dev:m Garima:f Gaurav:m Harsh:m Isha:f Ishaan:m Jyoti:f Kiran Kritika:f
                Kunal:m Mayank:m Meera:f Mohit:m Neha:f Nidhi:f Nikhil:m Pooja:f Pranav:m Priya:f Ritu:f Rohan:m Shreya:f Swati:f Tanvi:f Tarun:m
                Vivek:m"
         family="Singh Ahuja Awasthi Bansal Bhatia Bose Chandra Chauhan Das Desai Dubey Ghosh Goyal Joshi Kulkarni Mathur Mehta Mishra Negi Pandey
                 Rathore Rawat Sandhu Saxena Tiwari Verma Yadav"/>
  <names id="india" only-with="names:south-asian" homeland="India" ancestries="south-asian" weight="3"
         given="Anand:m Anitha:f Archana:f Arun:m Ashwin:m Balaji:m Bhavana:f Deepa:f Divya:f Ganesh:m Gayathri:f Girish:m Hari:m Harini:f
                Karthik:m Kavya:f Keerthi:f Lakshmi:f Lavanya:f Madhav:m Naveen:m Nithya:f Prakash:m Raghu:m Ramya:f Revathi:f Santhosh:m Sathish:m
                Sowmya:f Srinath:m Venkat:m Vidya:f"
         family="Acharya Bhat Chari Gopal Hegde Iyengar Iyer Kamath Kannan Krishnan Kurup Menon Mohan Murthy Naidu Nair Nambiar Natarajan Pai
                 Pillai Rajan Rao Reddy Shenoy Sundaram Varma"/>
  <names id="pakistan" only-with="names:south-asian" homeland="Pakistan" ancestries="south-asian" weight="3" scarf-share="0.5"
         given="Adeel:m Adnan:m Amna:f Anum:f Arsalan:m Ayesha:f Bilal:m Bushra:f Danish:m Faisal:m Farah:f Farhan:m Haris:m Hina:f Iqra:f
                Javeria:f Junaid:m Kashif:m Kinza:f Mahnoor:f Mehwish:f Nimra:f Noman:m Rabia:f Saad:m Sadia:f Shahzad:m Sidra:f Usman:m Uzma:f
                Waqas:m Zeeshan:m"
         family="Abbasi Alvi Ansari Awan Baig Bajwa Bhatti Chaudhry Cheema Durrani Farooqi Gondal Hashmi Janjua Jatoi Khattak Khokhar Malik Memon
                 Mirza Niazi Qureshi Rizvi Sheikh Siddiqui Warraich"/>
  <names id="bangladesh" only-with="names:south-asian" homeland="Bangladesh" ancestries="south-asian" weight="2" scarf-share="0.45"
         given="Afroza:f Arif:m Ashik:m Dilruba:f Fahim:m Farhana:f Farzana:f Habib:m Imtiaz:m Ishrat:f Jahid:m Jannat:f Lamia:f Mahbuba:f Mahfuz:m
                Masud:m Mizan:m Moushumi:f Nahida:f Nayeem:m Rakib:m Rashed:m Rumana:f Sabina:f Sajib:m Shafiq:m Sharmin:f Shathi:f Sohel:m
                Sumaiya:f Tahmina:f Tanvir:m"
         family="Ahmed Akand Alam Bhuiyan Biswas Chowdhury Dewan Faruque Haque Hossain Howlader Islam Kabir Karim Kazi Khandaker Majumder Mollah
                 Mondal Mridha Munshi Patwary Rahman Sarker Sikder Talukder"/>
  <names id="chinese" homeland="China" ancestries="east-asian" weight="3"
         given="Bo:m Chao:m Chunyan:f Dandan:f Dawei:m Fang:f Guoliang:m Haoran:m Hui Huimin:f Jian:m Jianjun:m Jiayi:f Jingwen:f Junjie:m Kun:m
                Lan:f Lihua:f Mei:f Meiling:f Mingyu:m Pengfei:m Qian:f Shuai:m Shuang:f Tao:m Tingting:f Weidong:m Wen Xiaogang:m Xiaoyan:f
                Xinyi:f Xiulan:f Yanling:f Yong:m Yuting:f Zhiqiang:m Zihao:m"
         family="Cai Cao Chen Cheng Du Feng Gao Guo Han He Huang Jiang Li Liang Lin Liu Lu Luo Ma Pan Shen Song Sun Tang Wang Wu Xie Xu Yang Zhang
                 Zhao Zheng Zhou Zhu"/>
  <names id="japanese" homeland="Japan" ancestries="east-asian" weight="2"
         given="Aki Asuka:f Ayaka:f Chika:f Daichi:m Daisuke:m Emi:f Haru Haruka:f Haruto:m Hiroshi:m Kaito:m Kaori:f Kazuki:m Kenji:m Kenta:m
                Mai:f Megumi:f Mio:f Misaki:f Nanami:f Naoki:m Natsumi:f Ren Ryota:m Saki:f Satoshi:m Shota:m Sota:m Takumi:m Tatsuya:m Tomoko:f
                Yui:f Yuna:f Yuto:m"
         family="Tanaka Aoki Arai Endo Fujita Fukuda Goto Hasegawa Hayashi Hirano Ikeda Ishii Iwasaki Kikuchi Kondo Maeda Matsuda Miura Mori Murata
                 Nishida Noguchi Ogawa Ono Sugiyama Takeda Ueda"/>
  <names id="south-korea" only-with="names:chinese" homeland="South Korea" ancestries="east-asian" weight="2"
         given="Bo-ra:f Byung-ho:m Chang-min:m Da-eun:f Do-hyun:m Dong-hyun:m Eun-ji:f Ga-young:f Gun-woo:m Ha-eun:f Hye-jin:f Hyun-jung:f
                Hyun-woo:m Jae-won:m Ji-hoon:m Ji-hye:f Jin-ho:m Jun-seo:m Kyung-soo:m Mi-kyung:f Min-jun:m Min-seo:f Na-rae:f Sang-woo:m
                Seo-yeon:f Seul-gi:f Seung-ho:m So-young:f Su-bin:f Tae-hoon:m Ye-rin:f Young-jin:m"
         family="Ahn Bae Baek Cho Choi Ha Han Heo Hong Hwang Jang Jeon Jung Kang Kim Ko Kwon Lee Lim Nam Oh Park Seo Shin Yoo Yoon"/>
  <names id="vietnam" only-with="names:chinese" homeland="Vietnam" ancestries="east-asian" weight="2"
         given="Bình:m Chi:f Cuong:m Diep:f Dung:f Hai:m Hanh:f Hien:f Hieu:m Hoa:f Huong:f Huy:m Hùng:m Khoa:m Kiên:m Lien:f Loan:f Long:m Mai:f
                Nam:m Nga:f Ngân:f Nhung:f Phong:m Quân:m Son:m Thang:m Thanh Thao:f Trang:f Tuan:m Vinh:m Yen:f"
         family="Bùi Cao Châu Duong Hà Hoàng Huynh Kieu Lâm Lê Luong Luu Lý Ngô Nguyen Pham Phan Phùng Tô Tran Trinh Vu Đang Đào Đinh Đoàn"/>
  <names id="thailand" only-with="names:chinese" homeland="Thailand" ancestries="east-asian" weight="2"
         given="Anan:m Anchalee:f Anucha:m Apinya:f Arthit:m Busaba:f Chaiwat:m Chanida:f Chatchai:m Duangjai:f Ekachai:m Jintana:f Kanya:f
                Kittisak:m Ladda:f Malee:f Narong:m Nattapong:m Nattaya:f Niran:m Orathai:f Pimchanok:f Prasit:m Rattana:f Sakda:m Siriporn:f
                Somchai:m Sunisa:f Surasak:m Thanawat:m Wanida:f Wichai:m"
         family="Boonmee Boonsong Buathong Chaiyasit Chanthara Inthachai Jaidee Kaewkla Kaewmanee Khamsuk Kongkaew Maneerat Meesuk Nakprasert
                 Panyadee Phromma Promsri Rattanakul Ruangsri Saelim Saengthong Sombat Srisuk Suksawat Thongdee Wongsa"/>
  <names id="indonesia" only-with="names:south-asian" homeland="Indonesia"
         ancestries="east-asian east-asian east-asian pacific" weight="3" scarf-share="0.5"
         given="Agus:m Andi:m Anisa:f Arief:m Ayu:f Bagus:m Bayu:m Budi:m Citra:f Dewi:f Dimas:m Dwi Endah:f Fajar:m Fitri:f Galih:m Hendra:m
                Ilham:m Indah:f Intan:f Lestari:f Maya:f Nurul:f Putri:f Ratna:f Rina:f Rizal:m Sari:f Slamet:m Teguh:m Wahyu:m Wulan:f Yusuf:m"
         family="Gunawan Hakim Halim Handoko Harahap Hartono Hasibuan Hidayat Irawan Kurniawan Kusuma Lubis Mulyana Nasution Nugraha Permana
                 Prasetyo Pratama Purnama Rahman Santoso Setiawan Siregar Tanjung Wibowo Wijaya"/>
  <names id="philippines" only-with="names:iberian" homeland="Philippines" ancestries="east-asian east-asian east-asian pacific" weight="2"
         given="Aileen:f Analyn:f Arnel:m Benjie:m Cherry:f Dante:m Divina:f Efren:m Gilbert:m Jasmine:f Jayson:m Jericho:m Jocelyn:f Jomar:m
                Jonalyn:f Kristine:f Liezel:f Ligaya:f Lorna:f Maricel:f Marites:f Marlon:m Mylene:f Nestor:m Noel:m Paolo:m Renato:m Rodel:m
                Rommel:m Rowena:f Shiela:f Wilfredo:m"
         family="Abad Agbayani Alcantara Bautista Buenaflor Cabral Dalisay Dimaano Dizon Galang Ilagan Javier Lacsamana Macaraeg Magbanua Malabanan
                 Manalo Mercado Ocampo Panganiban Pascual Quiambao Sarmiento Soriano Tolentino Villanueva"/>
  <names id="australia" only-with="names:english" homeland="Australia"
         ancestries="european european european european european european european pacific" weight="1"
         given="Angus:m Brett:m Brodie:m Bronwyn:f Brooke:f Bryce:m Caitlin:f Chelsea:f Clint:m Cooper:m Damien:m Ebony:f Flynn:m Georgia:f
                Hamish:m Heath:m Holly:f Jacinta:f Jarrod:m Kylie:f Lachlan:m Matilda:f Mitchell:m Narelle:f Peta:f Renee:f Shane:m Sienna:f
                Tahlia:f Tegan:f Todd:m Trent:m"
         family="Ainsworth Bourke Callaghan Cawley Delaney Donnelly Egan Farrow Gleeson Hanrahan Hogarth Kearney Lacey Maher McInnes Mulcahy Nolan
                 Pascoe Quinlan Rowe Sheehan Tierney Treloar Tully Whelan Yeates"/>
  <names id="new-zealand" only-with="names:english" homeland="New Zealand" ancestries="pacific pacific european" weight="1"
         given="Anahera:f Anaru:m Aroha:f Awhina:f Hēmi:m Hinewai:f Hōne:m Huia:f Ihaia:m Kauri:m Kiri:f Maia:f Matiu:m Mārama:f Mere:f Mikaere:m
                Moana:f Ngaire:f Nīkau:m Paige:f Pita:m Rāwinia:f Rāwiri:m Reuben:m Ripeka:f Tama:m Tamati:m Tāne:m Tipene:m Tui:f Waimarie:f
                Wiremu:m"
         family="Awatere Bennett Edmonds Epiha Hapeta Herewini Hēnare Hohepa Karaka Kereama Kīngi Mahuika Manihera McGregor Nepia Ngata Paewai Paki
                 Parata Pōmare Rātana Ruatapu Tamihana Tautahi Waaka Wihongi"/>
  <names id="samoa" only-with="names:english" homeland="Samoa" ancestries="pacific" weight="1"
         given="Afa:m Alofa:f Ana:f Elisapeta:f Eti:m Filipo:m Iakopo:m Ioane:m Iosefa:m Lagi:f Lemi:m Litia:f Luisa:f Lupe:f Malia:f Mataio:m
                Mele:f Paulo:m Penina:f Pita:m Sala:f Selina:f Semisi:m Setu:m Siaosi:m Simi:m Sina:f Sose:f Tavita:m Teuila:f Tiresa:f Viliamu:m"
         family="Afoa Aiono Amituanai Anae Asiata Faleafa Fepuleai Fonoti Fuimaono Lauina Leaupepe Lefao Leota Matagi Mulitalo Pesamino Pulotu
                 Salesa Seumalo Sua Tagaloa Talamaivao Toleafoa Tuala Tupai Vaai"/>
  <names id="united-states" only-with="names:english" homeland="United States"
         ancestries="european european european european african african american" weight="3"
         given="Aaron:m Abigail:f Allison:f Amber:f Austin:m Brandon:m Brianna:f Caleb:m Casey Cody:m Courtney:f Curtis:m Danielle:f Darnell:m
                Derek:m Dustin:m Erin:f Ethan:m Garrett:m Hailey:f Jasmine:f Jordan Kayla:f Kendra:f Madison:f Marcus:m Megan:f Monique:f Nolan:m
                Shelby:f Tasha:f Travis:m Tyler:m Wyatt:m"
         family="Alston Barlow Beasley Boyd Burkett Caldwell Conley Dawkins Dorsey Ellison Gaines Hatcher Hensley Hubbard Kimball Ledbetter Mabry
                 McCray Odom Pruitt Ramsey Sizemore Tate Tolliver Vaughn Whitaker Womack Yoder"/>
  <names id="canada" only-with="names:english" homeland="Canada"
         ancestries="european european european european european european american" weight="1"
         given="Alexandre:m Andrea:f Audrey:f Benjamin:m Catherine:f Charles:m Charlotte:f Claire:f David:m Émilie:f Éric:m Félix:m Gabriel:m
                Geneviève:f Jade:f Julie:f Liam:m Luc:m Marc:m Martin:m Maude:f Mélanie:f Nathan:m Nicole:f Olivier:m Rachel:f Rosalie:f Sarah:f
                Simon:m Valérie:f Vincent:m William:m"
         family="Arsenault Beaulieu Bélanger Boudreau Cloutier Comeau Cormier Desjardins Doucet Dubé Fraser Gagnon Gallant Lachance Lapointe Lavoie
                 Lévesque MacIsaac MacLeod McKinnon Ouellet Paquette Pelletier Savard Thibeault Tremblay"/>
  <names id="mexico" only-with="names:iberian" homeland="Mexico" ancestries="american american american european" weight="3"
         given="Adriana:f Alejandra:f Alonso:m Araceli:f Armando:m Citlali:f Cuauhtémoc:m Dulce:f Efraín:m Emiliano:m Ernesto:m Fernanda:f
                Gerardo:m Gilberto:m Graciela:f Isidro:m Itzel:f Jesús:m Karla:f Leonel:m Lizbeth:f Marisol:f Mayra:f Octavio:m Paloma:f Ramiro:m
                Rogelio:m Ulises:m Uriel:m Ximena:f Xóchitl:f Yesenia:f"
         family="Reyes Arellano Barajas Becerra Carrillo Cervantes Cisneros Escobedo Esquivel Galván Huerta Lara Leyva Macías Meza Nava Ochoa Orozco
                 Quintero Rangel Robles Salazar Salgado Tapia Trejo Valadez Zavala"/>
  <names id="jamaica" only-with="names:english" homeland="Jamaica" ancestries="african" weight="1"
         given="Alecia:f Andre:m Carlene:f Chevelle:f Clive:m Damion:m Delroy:m Dwayne:m Everton:m Fitzroy:m Garfield:m Janelle:f Jermaine:m
                Kadian:f Kemar:m Kerry-Ann:f Kimone:f Latoya:f Leroy:m Marsha:f Nadine:f Odane:m Oneil:m Rohan:m Sashana:f Shanice:f Simone:f
                Stacy-Ann:f Tamika:f Tevin:m Trishana:f Winston:m"
         family="Barrett Beckford Bryan Burrell Chambers Clarke Dacres Dunkley Ebanks Facey Forbes Gordon Grant Hibbert Hylton Lawrence Lindo
                 McFarlane McKenzie Nembhard Palmer Pinnock Reid Salmon Spence Whyte"/>
  <names id="colombia" only-with="names:iberian" homeland="Colombia" ancestries="american american american european european african" weight="2"
         given="Alexánder:m Ángela:f Camila:f Camilo:m Carolina:f Catalina:f Cristian:m Daniela:f Diana:f Duván:m Esteban:m Édinson:m Fabián:m
                Felipe:m Fredy:m Hernán:m Jairo:m Jhon:m Juliana:f Leidy:f Liliana:f Lorena:f Luisa:f Manuela:f Marcela:f Mauricio:m Nelson:m
                Paola:f Viviana:f Wilmer:m Yeison:m Yuliana:f"
         family="Acevedo Agudelo Arango Bedoya Buitrago Caicedo Cardona Castaño Cárdenas Cifuentes Giraldo Henao Hurtado Jaramillo Londoño Mejía
                 Monsalve Mosquera Osorio Patiño Pineda Restrepo Rincón Salcedo Vanegas Zuluaga"/>
  <names id="peru" only-with="names:iberian" homeland="Peru" ancestries="american" weight="1"
         given="Abel:m Alberto:m Carmen:f Cecilia:f César:m Doris:f Edgar:m Edith:f Edwin:m Elmer:m Elsa:f Fiorella:f Flor:f Gladys:f Hernán:m
                Iván:m Janet:f Julio:m Katty:f Luz:f Maribel:f Milagros:f Noemí:f Óscar:m Percy:m Raúl:m Renzo:m Rolando:m Roxana:f Walter:m
                Wilber:m Yolanda:f"
         family="Apaza Cahuana Callañaupa Chambi Chávez Choque Condori Cusi Espinoza Flores Huamán Huanca Huaraca Inga Mamani Ñaupari Palomino
                 Paucar Poma Quispe Rojas Sulca Ticona Vilca Yupanqui Zevallos"/>
  <names id="brazil" only-with="names:iberian" homeland="Brazil" ancestries="european european african african american" weight="3"
         given="Aline:f André:m Bruna:f Bruno:m Caio:m Camila:f Cléber:m Danilo:m Davi:m Débora:f Fabiana:f Fábio:m Flávia:f Giovana:f Guilherme:m
                Gustavo:m Jéssica:f João:m Juliana:f Larissa:f Leandro:m Letícia:f Luana:f Matheus:m Márcio:m Otávio:m Priscila:f Raquel:f Renata:f
                Thaís:f Thiago:m Vinícius:m"
         family="Costa Almeida Andrade Araújo Azevedo Barbosa Barros Bezerra Brandão Campos Cardoso Cavalcanti Conceição Duarte Farias Fonseca Freitas
                 Macedo Medeiros Moreira Nogueira Peixoto Pinheiro Queiroz Rezende Siqueira Teixeira"/>
  <names id="argentina" only-with="names:iberian" homeland="Argentina" ancestries="european european european american" weight="1"
         given="Agustina:f Agustín:m Antonella:f Bautista:m Belén:f Candela:f Celeste:f Damián:m Delfina:f Ezequiel:m Facundo:m Federico:m
                Florencia:f Franco:m Gastón:m Guillermina:f Ignacio:m Joaquín:m Julieta:f Lautaro:m Leandro:m Luciana:f Malena:f Matías:m Micaela:f
                Milena:f Nahuel:m Romina:f Santiago:m Soledad:f Valentina:f Valentín:m"
         family="Achával Barrionuevo Bianchi Bustos Cabral Coronel Echeverría Ferreyra Figueroa Godoy Leguizamón Lucero Luna Maidana Mansilla
                 Molinari Ojeda Olivera Peralta Pereyra Quiroga Rinaldi Sosa Toledo Vera Villalba"/>
</rules>
