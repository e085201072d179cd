// Games of the other layouts, for tests to play.

/** A won record of each, as `canfield solve` gave it. */
export const WINS = {
  rush: 'rush 1 AD3 2S2 KS2 KCf d d d d ACf 4H3 QHf KHf d 3S3 d d d d d d 2H3 d d d QDf KDf d AS3 d d d d d d 2Cf 8H4 7C4 d d d QSf KSf ADf ASf 2Sf d d d d 6H4 5S4 d d d d d 3Cf AHf 2Hf 3Hf 3Sf 4Hf 5Hf d 4Cf d 5Cf d d 4D4 d d TD1 9S1 2Df d 4Sf d d d d d 8S4 7H4 d d 6Cf d 3Df 4Df 5Df 5Sf 6Hf 7Cf 7Hf d 8Cf 8D2 6Df 7Df d d 6Sf 8Df 8Hf d 9Cf TC3 JH2 9H3 TH4 7Sf 8Sf 9Hf TCf THf 9Sf JHf TSf JSf 9Df TDf JCf JDf',
  chameleon:
    'chameleon 30 d d 2H3 d d d d QH2 AS3 8Hf KC3 6H1 5D1 d 8Cf d d d JH3 d d d TD3 9S3 4D1 9Hf 8Sf d TC2 d d d d d d d d THf 9Sf d TSf d d 9Df TDf JHf QHf d QC3 3D1 JC1 2S2 d d AH2 d d JDf JSf 9Cf TCf JCf QCf KCf ACf 2Cf 4H3 QDf 3H3 KS2 KHf AHf AS3 KS3 2D2 2Hf d KDf d d d ADf 2Df 3Df 4Df 5Df 6Df 7H2 6H2 7Df 6C1 d 5S1 4H1 7S3 QSf KSf ASf 2Sf 3Hf 4Hf 6C3 6S1 3Sf 4Sf 3Cf d 4Cf 5Sf 6Sf 5Hf 6Hf 7C1 5Cf 6Cf 7Cf 7Hf 7Sf',
  acme: 'acme 2 2Df d d 8C3 d d d d d d d 9D4 d d 7C3 d d d d d d 2Sf d 3Sf d d d 2Hf d 3Hf d d 3Df d d 8D4 d d 7D4 6D4 JS2 d d d d d d 6C3 d d 4Sf d 5D4 d d d d d 4Hf d d d d TS2 d d d 5Hf 6Hf 4Df 5Df 6Df 7Df 8Df 9Df TDf JDf 2Cf 7Hf 4C4 3Cf 4Cf 5Cf 6Cf 7Cf 8Cf 9Cf QDf KDf d d 5Sf QC4 KH3 9H1 TCf 9S2 8Hf 9Hf d THf 6Sf d JHf KS1 7Sf QHf KHf 8Sf 9Sf TSf JSf QSf KSf JCf QCf KCf',
  eagle:
    'eagle 3 9C3 QS8 JS8 d d d d d d 8Df 9Df JH4 d d 6D1 5D1 d d d d TDf d d d d d d d 9Sf TSf JSf QSf KSf 8Hf TH4 d d d d d d d d 8Cf 9Cf TCf 6H5 5H5 JCf QCf KCf d d 5S8 4S8 d d d d d d ASf d JDf QDf d ACf d 3D6 d d d 2Sf d d 9Hf THf JHf QHf d KDf d d 3Sf 4Sf 5Sf 6Sf 7Sf d 2Cf 3Cf d d 4Cf d d d 5Cf d d d d d d 6Cf KHf d d AHf d 2Hf 3Hf 4Hf 5Hf 6Hf 7Hf ADf 2Df 3Df 4Df 5Df 6Df 7Df 7Cf',
};

/** One of those games, as far as so many actions. */
export const startOf = (id, actions) => WINS[id].split(' ', 2 + actions).join(' ');

/** Pile 8 is full, with the jack of spades on top, and the ten of spades lies in pile 5. */
export const FULL_PILE = startOf('eagle', 3);

/** `6H5` is next. It leaves the reserve its last card, the king of clubs. */
export const TWO_IN_RESERVE = startOf('eagle', 46);

/** Pile 1 has 21 cards. */
export const LONG_CHAMELEON =
  'chameleon 100 d d TH1 9D1 d d 8H1 7S1 d d 6H1 5C1 d d d d d d d 4D1 3D1 d 2S1 AH1 KD1 QH1 JH1 TD1 d 9H1 d d d d d d d d d d d d d 8C1 7C1 6D1 d d d d d d d d 5S1 4S1';
