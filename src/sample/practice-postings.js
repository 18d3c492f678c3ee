/** Invented jobs. Their addresses work only in the browser that `npm start` opens. */
export const PRACTICE_POSTINGS = [
  {
    system: 'greenhouse',
    company: 'Fernhollow Robotics',
    title: 'Senior Backend Engineer',
    url: 'https://job-boards.greenhouse.io/fernhollowrobotics/jobs/7301554002',
  },
  {
    system: 'lever',
    company: 'Quillmere Energy',
    title: 'Staff Software Engineer - Grid Data',
    url: 'https://jobs.lever.co/quillmere/5b1f7c1e-3d42-4a86-9c57-0e8a2f6d41b3',
  },
  {
    system: 'ashby',
    company: 'Tamarack Loom',
    title: 'Senior Full-Stack Engineer',
    url: 'https://jobs.ashbyhq.com/tamarackloom/8c2e94d7-61ab-4f03-b7d5-3a9e1c5f7d20',
  },
  {
    system: 'workday',
    company: 'Larkspur Health',
    title: 'Senior Platform Engineer',
    url: 'https://larkspur.wd5.myworkdayjobs.com/en-US/Careers/job/Denver-CO/Senior-Platform-Engineer_R10442',
  },
];
