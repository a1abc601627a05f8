import { timedWordsChart } from '../../../rounds/timed-words/timed-words-chart.ts';

export const alphabeticsChart = timedWordsChart('alphabetics', 'jackpot');
